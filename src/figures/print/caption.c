#include "figures/print/caption.h"

#include "analysis/bulk.h"
#include "analysis/wording.h"
#include "base/i18n.h"
#include "figures/verdict-mark.h"

/* In sizes of the type. */
#define LEADING 1.3
#define SIGN_ROOM 1.1
#define ENTRY_GAP 1.2

typedef struct {
  Winner winner;
  gboolean is_suggestion;
  const char *meaning;
} Entry;

static double longest_word(Typeface face, TextStyle style, const char *text) {
  g_auto(GStrv) words = g_strsplit_set(text, " \n", -1);
  double longest = 0;
  style.room = 0;
  for (char **word = words; *word; word++)
    longest = MAX(longest, text_width(face, style, *word));
  return longest;
}

GStrv caption_wrap(Typeface face, TextStyle style, const char *text) {
  GStrv lines = text_wrap(face, style, text, style.room);
  double longest = g_strv_length(lines) > 1 ? longest_word(face, style, text) : 0;
  for (int percent = 92; percent > 50 && g_strv_length(lines) > 1; percent -= 8) {
    g_auto(GStrv) narrower = text_wrap(face, style, text, style.room * percent / 100);
    if (g_strv_length(narrower) > g_strv_length(lines) || longest > style.room * percent / 100)
      break;
    g_strfreev(lines);
    lines = g_steal_pointer(&narrower);
  }
  return lines;
}

void caption_add_text(Scene *block, TextStyle style, const char *text) {
  /* An italic or a "j" may reach past its line. */
  style.room = block->frame.width - 0.2 * style.size;
  style.align = ALIGN_CENTRE;
  g_auto(GStrv) lines = caption_wrap(block->face, style, text);
  for (char **line = lines; *line; line++) {
    Point at = {block->frame.width / 2, block->frame.height + LEADING * style.size / 2};
    scene_text(block, at, style, *line);
    block->frame.height += LEADING * style.size;
  }
}

static double entry_width(const Scene *block, TextStyle style, Entry entry) {
  return MIN(SIGN_ROOM * style.size + text_width(block->face, style, entry.meaning),
             block->frame.width);
}

static void add_entries(Scene *block, TextStyle style, const Entry *entries, guint count,
                        double width) {
  Point at = {(block->frame.width - width) / 2, block->frame.height + LEADING * style.size / 2};
  style.room = block->frame.width - SIGN_ROOM * style.size;
  for (guint i = 0; i < count; i++) {
    Point sign = {at.x + 0.45 * style.size, at.y};
    if (entries[i].is_suggestion)
      draw_broken_square(block, sign, 0.75 * style.size);
    else
      draw_winner_symbol(block, sign, (entries[i].winner ? 0.7 : 0.85) * style.size,
                         entries[i].winner, FALSE);
    scene_text(block, (Point){at.x + SIGN_ROOM * style.size, at.y}, style, entries[i].meaning);
    at.x += entry_width(block, style, entries[i]) + ENTRY_GAP * style.size;
  }
  block->frame.height += LEADING * style.size;
}

static guint list_entries(const BoardSigns *signs, const char *first, const char *second,
                          Entry *entries) {
  const Entry all[] = {{WINNER_FIRST, FALSE, first},
                       {WINNER_SECOND, FALSE, second},
                       {WINNER_DRAW, FALSE, C_("in a figure", "draw")},
                       {WINNER_UNKNOWN, FALSE, C_("in a figure", "unknown")},
                       {WINNER_UNKNOWN, TRUE, _("worth trying, not proved")}};
  guint count = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(all); i++)
    if (all[i].is_suggestion ? signs->suggestion : signs->winners[all[i].winner])
      entries[count++] = all[i];
  return count;
}

void caption_add_legend(Scene *block, const Solution *solution, const PrintedBoard *printed,
                        double size) {
  const Game *game = solution->position->game;
  TextStyle style = {size, INK_TEXT};
  Entry entries[WINNER_DRAW + 2];
  g_autofree char *first_wins = wording_win(game, WINNER_FIRST, _("first player wins"));
  g_autofree char *second_wins = wording_win(game, WINNER_SECOND, _("second player wins"));
  guint count = list_entries(&printed->signs, first_wins, second_wins, entries);
  for (guint first = 0, next = 0; first < count; first = next) {
    double width = entry_width(block, style, entries[next++]);
    for (; next < count; next++) {
      double more = ENTRY_GAP * size + entry_width(block, style, entries[next]);
      if (width + more > block->frame.width)
        break;
      width += more;
    }
    add_entries(block, style, entries + first, next - first, width);
  }
  if (printed->signs.amount)
    caption_add_text(block, style,
                     game->has_margin ? _("numbers: the margin in best play")
                                      : _("numbers: moves left in best play"));
  Bulk bulk = bulk_of(solution);
  if (printed->signs.blank)
    caption_add_text(block, style,
                     bulk.winner != WINNER_UNKNOWN ? bulk_meaning(bulk, solution)
                                                   : _("blank cells: not proved"));
  int elsewhere = result_sign_for(solution->elsewhere, solution->position->to_move);
  if (elsewhere != 0 && game->width == 0 && solution->elsewhere.winner != bulk.winner)
    caption_add_text(block, style,
                     elsewhere > 0 ? _("Every cell farther away wins")
                                   : _("Every cell farther away loses"));
}

Printout *caption_finish(const Scene *block, const char *title) {
  Rect ink = scene_ink(block);
  Rect kept = rect_union(ink, (Rect){0, ink.y, block->frame.width, ink.height});
  Scene *page = scene_new(block->face);
  double scale = block->frame.width / kept.width;
  scene_place(page, block, (Point){BLEED - scale * kept.x, BLEED - scale * kept.y}, scale);
  page->frame = (Rect){0, 0, block->frame.width + 2 * BLEED, scale * kept.height + 2 * BLEED};
  Printout *printout = printout_new(title);
  g_ptr_array_add(printout->pages, page);
  return printout;
}
