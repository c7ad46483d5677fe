/* Short cuts to new games and records, which chance alone would seldom reach through the dialogs.
 */
#include "app/monkey/monkey.h"
#include "catalog/catalog.h"
#include "catalog/samples.h"
#include "record/record-file.h"
#include "support/fixtures.h"
#include "support/random-record.h"

static const char *const hard_games[] = {
    HARD_GAME, "determinant:size=4", "mnk:width=7,height=7,k=5", "gomoku", "gomoku:size=unbounded",
};

static SarrusSession *session_of(Monkey *monkey) {
  return sarrus_window_get_session(SARRUS_WINDOW(monkey->window));
}

static const char *any_spec(Monkey *monkey) {
  if (monkey_one_in(monkey, 3))
    return monkey_pick(monkey, hard_games);
  g_autoptr(GPtrArray) specs = g_ptr_array_new();
  for (guint i = 0; catalog_entry(i); i++)
    for (const Variant *variant = catalog_entry(i)->rules->variants; variant->spec; variant++)
      g_ptr_array_add(specs, (gpointer)variant->spec);
  return specs->pdata[monkey_below(monkey, specs->len)];
}

static Move any_move(Monkey *monkey, const Position *position) {
  g_autoptr(GArray) moves = position_moves(position);
  return moves->len ? g_array_index(moves, Move, monkey_below(monkey, moves->len)) : MOVE_NONE;
}

gboolean change_game(Monkey *monkey) {
  g_autoptr(Game) game = fixture_game(any_spec(monkey));
  journal_note("new game %s", game->name);
  sarrus_window_replace(SARRUS_WINDOW(monkey->window), collection_new(record_new(game)));
  return TRUE;
}

gboolean open_sample(Monkey *monkey) {
  g_auto(GStrv) names = sample_names();
  const char *name = names[monkey_below(monkey, g_strv_length(names))];
  journal_note("sample %s", name);
  sarrus_window_replace(SARRUS_WINDOW(monkey->window), sample_read(name, sample_language(), NULL));
  return TRUE;
}

gboolean play_move(Monkey *monkey) {
  const Line *line = sarrus_session_get_line(session_of(monkey));
  Target target = {.move = any_move(monkey, line->end), .item = TARGET_NONE};
  if (target.move == MOVE_NONE)
    return FALSE;
  g_autofree char *name = game_move_name(line->game, target.move, NOTATION_PLAIN);
  journal_note("play %s", name);
  sarrus_session_activate(session_of(monkey), &target);
  return TRUE;
}

static char *any_moves(Monkey *monkey) {
  g_autoptr(Line) line = line_new(sarrus_session_get_line(session_of(monkey))->game);
  for (guint left = monkey_below(monkey, 12); left > 0 && !position_is_over(line->end); left--)
    line_play(line, any_move(monkey, line->end));
  return game_move_names(line->game, line->moves, NOTATION_PLAIN);
}

static char *any_sgf(Monkey *monkey) {
  g_autoptr(Collection) collection = collection_new(NULL);
  History *history = history_new(collection);
  do {
    g_autoptr(Game) game = fixture_game(any_spec(monkey));
    Record *record = record_new(game);
    g_ptr_array_add(collection->records, record);
    for (guint left = monkey_below(monkey, 60); left > 0; left--)
      random_edit(history, record, monkey->random);
  } while (monkey_one_in(monkey, 3));
  history_free(history);
  g_autoptr(GBytes) sgf = collection_to_sgf(collection);
  return g_strndup(g_bytes_get_data(sgf, NULL), g_bytes_get_size(sgf));
}

/* Some texts get slips, which make illegal moves and damaged records. */
static char *any_text(Monkey *monkey) {
  g_autofree char *text = monkey_one_in(monkey, 2) ? any_moves(monkey) : any_sgf(monkey);
  guint length = (guint)strlen(text);
  while (length > 0 && monkey_one_in(monkey, 2))
    text[monkey_below(monkey, length)] = "a1;)]"[monkey_below(monkey, 5)];
  return g_utf8_make_valid(text, -1);
}

gboolean paste(Monkey *monkey) {
  GtkWidget *window = GTK_WIDGET(monkey->window);
  g_autofree char *text = any_text(monkey);
  journal_note("paste %s", text);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(window), text);
  gtk_widget_activate_action(window, "win.paste", NULL);
  return TRUE;
}
