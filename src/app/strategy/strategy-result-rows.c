#include "app/strategy/strategy-result-rows.h"

#include "analysis/sage/openings.h"
#include "analysis/sage/sage-wording.h"
#include "analysis/wording.h"
#include "base/count-text.h"
#include "base/i18n.h"

#define SUBJECT "sarrus-subject"

enum { MOST_FAULTS = 36, MOST_ENTRIES = 120, MOST_MOVES_NAMED = 16 };

static void clear(GtkListBox *list) {
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
    gtk_list_box_remove(list, GTK_WIDGET(row));
}

static char *name_moves(const Game *game, const GArray *moves) {
  if (!moves->len)
    return g_strdup(_("At the start"));
  guint skipped = moves->len - MIN(moves->len, MOST_MOVES_NAMED);
  g_autoptr(GArray) last = g_array_new(FALSE, FALSE, sizeof(Move));
  g_array_append_vals(last, &g_array_index(moves, Move, skipped), moves->len - skipped);
  g_autofree char *names = game_move_names(game, last, NOTATION_UNICODE);
  return g_strconcat(skipped ? "… " : "", names, NULL);
}

static void add_row(GtkListBox *list, gconstpointer subject, const char *title,
                    const char *subtitle, const char *aside) {
  GtkWidget *row = adw_action_row_new(), *label = gtk_label_new(aside);
  g_autofree char *title_markup = g_markup_escape_text(title, -1);
  g_autofree char *subtitle_markup = g_markup_escape_text(subtitle, -1);
  g_object_set(row, "title", title_markup, "subtitle", subtitle_markup, "activatable", TRUE, NULL);
  g_object_set_data(G_OBJECT(row), SUBJECT, (gpointer)subject);
  gtk_widget_add_css_class(label, "dim-label");
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), label);
  adw_action_row_add_suffix(
      ADW_ACTION_ROW(row), g_object_new(GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_list_box_append(list, row);
}

static char *describe_games(mpz_srcptr games) {
  if (!count_is_exact(games) || mpz_sizeinbase(games, 10) > 12)
    return g_strdup(_("Very many games"));
  g_autofree char *count = count_text(games);
  /* The last digits decide the plural form. */
  gulong form = mpz_fdiv_ui(games, 1000) + (mpz_cmp_ui(games, 1000) >= 0 ? 1000 : 0);
  return g_strdup_printf(ngettext("%s game", "%s games", form), count);
}

static void add_fault(GtkListBox *list, const Verification *verification, const Fault *fault) {
  g_autoptr(Line) line = line_copy(verification->start);
  blame_lead_to(verification->blame, fault, line);
  if (fault->edge)
    line_play(line, fault->edge->move);
  g_autofree char *moves = name_moves(line->game, line->moves);
  g_autofree char *title = g_strconcat(moves, fault->edge ? "?" : " …", NULL);
  g_autofree char *remark = sage_fault(verification, fault);
  g_autofree char *games = fault->edge && !verification->graph->root->circles
                               ? describe_games(fault->games)
                               : g_strdup("");
  add_row(list, fault, title, remark, games);
}

gboolean result_rows_list_faults(GtkListBox *list, GtkLabel *more,
                                 const Verification *verification) {
  clear(list);
  if (!verification)
    return FALSE;
  const GPtrArray *faults = blame_faults(verification->blame);
  guint shown = MIN(faults->len, MOST_FAULTS), rest = faults->len - shown;
  for (guint i = 0; i < shown; i++)
    add_fault(list, verification, faults->pdata[i]);
  g_autofree char *text = g_strdup_printf(
      ngettext("%u more failure is not shown.", "%u more failures are not shown.", rest), rest);
  gtk_label_set_text(more, text);
  gtk_widget_set_visible(GTK_WIDGET(more), rest > 0);
  return shown > 0;
}

static int compare_lengths(gconstpointer a, gconstpointer b) {
  const HandbookEntry *first = *(HandbookEntry *const *)a, *second = *(HandbookEntry *const *)b;
  return (int)first->moves->len - (int)second->moves->len;
}

gboolean result_rows_list_entries(GtkListBox *list, GtkLabel *more, const Handbook *handbook) {
  clear(list);
  if (!handbook)
    return FALSE;
  g_autoptr(GPtrArray) entries = g_ptr_array_new();
  for (guint i = 0; i < handbook->entries->len; i++)
    if (((HandbookEntry *)handbook->entries->pdata[i])->moves)
      g_ptr_array_add(entries, handbook->entries->pdata[i]);
  g_ptr_array_sort(entries, compare_lengths);
  guint shown = MIN(entries->len, MOST_ENTRIES), rest = handbook->entries->len - shown;
  for (guint i = 0; i < shown; i++) {
    const HandbookEntry *entry = entries->pdata[i];
    const Game *game = handbook->origin->game;
    g_autofree char *moves = name_moves(game, entry->moves);
    g_autofree char *move = game_move_name(game, entry->answer, NOTATION_UNICODE);
    g_autofree char *title = g_strconcat(moves, "  →  ", move, NULL);
    add_row(list, entry, title, "", "");
  }
  g_autofree char *text =
      g_strdup_printf(ngettext("Save the handbook to read %u more line.",
                               "Save the handbook to read %u more lines.", rest),
                      rest);
  gtk_label_set_text(more, text);
  gtk_widget_set_visible(GTK_WIDGET(more), rest > 0);
  return shown > 0;
}

gboolean result_rows_list_openings(GtkListBox *list, const GArray *openings) {
  clear(list);
  for (guint i = 0; openings && i < openings->len; i++) {
    const Opening *opening = &g_array_index(openings, Opening, i);
    g_autofree char *moves = name_moves(opening->line->game, opening->line->moves);
    g_autofree char *verdict = wording_verdict(opening->line->game, opening->result);
    /* Translators: a verdict, such as "Draw". */
    g_autofree char *remark = g_strdup_printf(_("%s with best play"), verdict);
    add_row(list, opening->line, moves, result_is_known(opening->result) ? remark : "", "");
  }
  return openings && openings->len > 0;
}

gconstpointer result_row_subject(GtkListBoxRow *row) {
  return g_object_get_data(G_OBJECT(row), SUBJECT);
}
