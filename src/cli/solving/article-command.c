#include "analysis/wording.h"
#include "base/error.h"
#include "base/i18n.h"
#include "catalog/catalog.h"
#include "cli/frame/json.h"
#include "cli/frame/work.h"
#include "cli/source/source.h"

static void keep(gpointer findings, Fact *finding) {
  g_ptr_array_add(findings, finding);
}

static GPtrArray *check_article(const Request *request, const Game *game) {
  GPtrArray *findings = g_ptr_array_new_with_free_func((GDestroyNotify)fact_free);
  EngineLimits half = {request->limits.threads, request->limits.memory / 2};
  g_autoptr(Engine) engine = catalog_engine_new(game, half);
  g_autoptr(Work) work = work_begin(request);
  game->entry->article(&(ArticleCheck){engine, work_monitor(work), half.memory, keep, findings});
  return findings;
}

/* A set-up too is given as moves, which --moves accepts. */
static GArray *moves_of(const Line *line) {
  g_autoptr(GArray) placements = line_placements(line);
  GArray *moves = g_array_new(FALSE, FALSE, sizeof(Move));
  for (guint i = 0; i < placements->len; i++)
    g_array_append_val(moves, g_array_index(placements, Placement, i).move);
  return moves;
}

static void put_finding(JsonObject *entry, const Fact *finding) {
  g_autoptr(GArray) moves = finding->line ? moves_of(finding->line) : NULL;
  json_put_text(entry, "key", finding->key);
  json_put_text(entry, "subject", finding->subject);
  json_put_count(entry, "value", finding->is_known ? finding->number : NULL);
  if (finding->out_of)
    json_object_set_int_member(entry, "out_of", finding->out_of);
  else
    json_object_set_null_member(entry, "out_of");
  if (moves)
    json_put_moves(entry, "moves", finding->line->game, moves);
  else
    json_object_set_null_member(entry, "moves");
}

static void print_json(const Game *game, const GPtrArray *findings) {
  g_autoptr(JsonObject) answer = json_object_new();
  json_put_text(answer, "game", game->name);
  JsonArray *entries = json_put_array(answer, "findings");
  for (guint i = 0; i < findings->len; i++)
    put_finding(json_append_object(entries), findings->pdata[i]);
  json_print(answer);
}

static void print_text(const Game *game, const GPtrArray *findings) {
  g_autofree char *title = game_title(game);
  g_print("%s\n", title);
  for (guint i = 0; i < findings->len; i++) {
    const Fact *finding = findings->pdata[i];
    g_print("\n%s: %s\n", finding->title, finding->value);
    if (*finding->note)
      g_print("  %s\n", finding->note);
    g_autoptr(GArray) moves = finding->line ? moves_of(finding->line) : NULL;
    if (moves && position_is_over(finding->line->end)) {
      g_autofree char *names = game_move_names(game, moves, NOTATION_UNICODE);
      g_print("  %s\n", names);
    }
  }
}

static void refuse_game(const Game *game, GError **error) {
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint i = 0; catalog_entry(i); i++)
    if (catalog_entry(i)->article)
      g_string_append_printf(names, "%s%s", names->len ? ", " : "", catalog_entry(i)->rules->name);
  g_autofree char *title = wording_game(game);
  fail(error, SARRUS_ERROR_USAGE, _("The game “%s” has no article to check. These have one: %s."),
       title, names->str);
}

static ExitStatus run(const Request *request, GError **error) {
  g_autoptr(Game) game = source_read_game(request, error);
  if (!game)
    return STATUS_REFUSED;
  if (!game->entry->article) {
    refuse_game(game, error);
    return STATUS_REFUSED;
  }
  g_autoptr(GPtrArray) findings = check_article(request, game);
  (request->json ? print_json : print_text)(game, findings);
  return STATUS_ANSWERED;
}

const Command article_command = {
    .name = "article",
    .operand = N_("SOURCE"),
    .summary = N_("Recompute what the article about a game states."),
    .example = "determinant",
    .shared = TAKES_GAME | TAKES_JSON | TAKES_SOLVER,
    .run = run,
};
