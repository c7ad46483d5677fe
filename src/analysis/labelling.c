#include "analysis/labelling.h"

#include "base/i18n.h"

void labelling_free(Labelling *labelling) {
  g_free(labelling->wins);
  g_clear_pointer(&labelling->takes, g_array_unref);
  g_free(labelling);
}

/* How far back the last `window` labels last stood, or 0. It is the search of Knuth, Morris and
 * Pratt, reading backwards from the end. */
static int distance_to_repeat(const guint8 *wins, int length, int window) {
  const guint8 *last = wins + length - 1;
  g_autofree int *border = g_new0(int, (gsize)window);
  for (int i = 1, matched = 0; i < length; i++) {
    while (matched > 0 && last[-i] != last[-matched])
      matched = border[matched - 1];
    matched += last[-i] == last[-matched];
    if (matched == window)
      return i - window + 1;
    if (i < window)
      border[i] = matched;
  }
  return 0;
}

/* A label follows from the window before it, so a window that comes again brings all that followed
 * it. Its nearest return is the least period. */
gboolean labelling_prove_period(Labelling *labelling, const guint8 *wins, int length, int window) {
  int period = length > window ? distance_to_repeat(wins, length, window) : 0;
  if (period == 0)
    return FALSE;
  int start = length - window - period;
  while (start > 0 && wins[start - 1] == wins[start - 1 + period])
    start--;
  labelling->period = period;
  labelling->preperiod = start;
  labelling->proved_at = start + period + window - 1;
  return TRUE;
}

GArray *labelling_grounds(const Labelling *labelling, int heap) {
  GArray *grounds = g_array_new(FALSE, FALSE, sizeof(int));
  int takes = labelling->takes ? (int)labelling->takes->len : heap;
  for (int i = 0; i < takes; i++) {
    int left = heap - (labelling->takes ? g_array_index(labelling->takes, int, i) : i + 1);
    if (left < 0 || (labelling->wins[heap] && grounds->len > 0))
      break;
    if (labelling->wins[left] != labelling->wins[heap])
      g_array_append_val(grounds, left);
  }
  return grounds;
}

/* Beside other heaps, the move that wins with one heap may well lose. */
static char *reason_if_alone(const Labelling *labelling, int heap, const GArray *grounds) {
  if (grounds->len == 0)
    return g_strdup_printf(
        labelling->wins[heap]
            ? _("If %d were the only heap, it would win: there would be no move.")
            : _("If %d were the only heap, it would lose: there would be no move."),
        heap);
  int left = g_array_index(grounds, int, 0);
  if (labelling->wins[heap])
    return g_strdup_printf(_("If %d were the only heap, it would win: taking %d would leave %d."),
                           heap, heap - left, left);
  return g_strdup_printf(
      _("If %d were the only heap, it would lose: every move would leave a winning heap."), heap);
}

char *labelling_reason(const Labelling *labelling, int heap) {
  g_autoptr(GArray) grounds = labelling_grounds(labelling, heap);
  if (labelling->is_part)
    return reason_if_alone(labelling, heap, grounds);
  if (grounds->len == 0)
    return g_strdup_printf(
        labelling->wins[heap]
            ? _("%d wins: there is no move, and a player who cannot move wins.")
            : _("%d loses: there is no move, and a player who cannot move loses."),
        heap);
  int left = g_array_index(grounds, int, 0);
  if (labelling->wins[heap])
    return g_strdup_printf(_("%d wins: taking %d leaves %d, a losing heap."), heap, heap - left,
                           left);
  if (grounds->len == 1)
    return g_strdup_printf(_("%d loses: the only move leaves %d, a winning heap."), heap, left);
  return g_strdup_printf(_("%d loses: every move leaves a winning heap."), heap);
}

char *labelling_name(const Labelling *labelling, int heap) {
  gboolean wins = labelling->wins[heap];
  if (labelling->is_part)
    return g_strdup_printf(
        wins ? _("Heap of %d: winning when alone") : _("Heap of %d: losing when alone"), heap);
  return g_strdup_printf(wins ? _("Heap of %d: winning") : _("Heap of %d: losing"), heap);
}

const char *labelling_heading(const Labelling *labelling) {
  return labelling->is_part ? _("Label when alone") : _("Label");
}

char *labelling_losing_text(const Labelling *labelling, int count, int most) {
  g_autoptr(GString) list = g_string_new(NULL);
  for (int heap = 0, found = 0; heap < count && found <= most; heap++) {
    if (labelling->wins[heap])
      continue;
    if (found++ < most)
      g_string_append_printf(list, "%s%d", list->len ? ", " : "", heap);
    else
      g_string_append(list, "…");
  }
  if (list->len == 0)
    return g_strdup(_("No losing heaps so far"));
  if (labelling->is_cut && !g_str_has_suffix(list->str, "…"))
    g_string_append(list, "…");
  return g_strdup_printf(labelling->is_part ? _("Losing when alone: %s") : _("Losing heaps: %s"),
                         list->str);
}

gboolean labelling_shows_period(const Labelling *labelling, int count) {
  return labelling->period != PERIOD_UNPROVED &&
         (count > labelling->proved_at || count >= labelling->count);
}

char *labelling_period_text(const Labelling *labelling, int count) {
  if (!labelling_shows_period(labelling, count))
    return g_strdup(_("No period is proved yet"));
  if (labelling->preperiod == 0)
    return g_strdup_printf(_("Period %d"), labelling->period);
  return g_strdup_printf(_("Period %d from heap %d"), labelling->period, labelling->preperiod);
}

const char *labelling_letter(gboolean wins) {
  /* Translators: one letter each, for a winning heap and for a losing one. */
  return wins ? C_("winning heap", "W") : C_("losing heap", "L");
}
