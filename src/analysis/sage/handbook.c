#include "analysis/sage/handbook.h"

#include "analysis/wording.h"
#include "base/error.h"
#include "base/i18n.h"

typedef struct {
  Strategy strategy;
  Handbook *handbook;
  Strategy *otherwise;
} HandbookStrategy;

static void entry_free(gpointer data) {
  HandbookEntry *entry = data;
  g_clear_pointer(&entry->moves, g_array_unref);
  position_free(entry->outcome);
  g_free(entry);
}

Handbook *handbook_new(const Line *line, const char *otherwise) {
  Handbook *handbook = g_atomic_rc_box_new(Handbook);
  *handbook = (Handbook){
      line_prefix(line, 0),
      g_strdup(otherwise),
      NULL,
      g_ptr_array_new_with_free_func(entry_free),
      g_hash_table_new_full(position_hash, position_equal, (GDestroyNotify)position_free, NULL),
      TERMS_UNSTATED};
  return handbook;
}

Handbook *handbook_ref(const Handbook *handbook) {
  return g_atomic_rc_box_acquire((Handbook *)handbook);
}

static void handbook_clear(gpointer data) {
  Handbook *handbook = data;
  g_hash_table_unref(handbook->by_position);
  g_ptr_array_unref(handbook->entries);
  g_free(handbook->title);
  g_free(handbook->otherwise);
  g_clear_pointer(&handbook->terms.start, line_free);
  line_free(handbook->origin);
}

void handbook_unref(Handbook *handbook) {
  g_atomic_rc_box_release_full(handbook, handbook_clear);
}

void handbook_state_terms(Handbook *handbook, Terms terms) {
  g_autoptr(Line) last = handbook->terms.start;
  handbook->terms = terms;
  handbook->terms.start = terms.start ? line_copy(terms.start) : NULL;
}

HandbookEntry *handbook_add(Handbook *handbook, const GArray *moves, const Position *position,
                            Move answer) {
  HandbookEntry *entry = g_new(HandbookEntry, 1);
  *entry = (HandbookEntry){moves ? g_array_copy((GArray *)moves) : NULL, answer, 0,
                           position_after(position, answer)};
  position_canonicalize(entry->outcome);
  g_ptr_array_add(handbook->entries, entry);
  g_hash_table_insert(handbook->by_position, position_canonical(position), entry);
  return entry;
}

Handbook *handbook_from_record(const Record *record, Player player) {
  Handbook *handbook = handbook_new(record->start, NULL);
  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
  gsize listed = 0;
  handbook->terms.values[TERM_SIDE] = player;
  for (const Node *node = record->root; node; node = node_next_in(node, record->root)) {
    const Node *answer = node->first_child;
    g_array_set_size(moves, node->depth);
    if (node->parent)
      g_array_index(moves, Move, node->depth - 1) = node->move;
    if (!answer || answer->is_void || node->position->to_move != player ||
        handbook_find(handbook, node->position))
      continue;
    listed += moves->len;
    handbook_add(handbook, listed <= HANDBOOK_MOST_MOVES ? moves : NULL, node->position,
                 answer->move);
  }
  return handbook;
}

const HandbookEntry *handbook_find(const Handbook *handbook, const Position *position) {
  g_autoptr(Position) key = position_canonical(position);
  return g_hash_table_lookup(handbook->by_position, key);
}

Move handbook_answer(const HandbookEntry *entry, const Position *position) {
  return position_move_towards(position, entry->outcome, entry->answer);
}

Line *handbook_entry_line(const Handbook *handbook, const HandbookEntry *entry) {
  Line *line = line_copy(handbook->origin);
  for (guint i = 0; i < entry->moves->len; i++)
    line_play(line, g_array_index(entry->moves, Move, i));
  return line;
}

gboolean handbook_check_game(const Handbook *handbook, const Game *game, GError **error) {
  if (game_equal(handbook->origin->game, game))
    return TRUE;
  g_autofree char *meant = wording_game(handbook->origin->game), *given = wording_game(game);
  if (g_str_equal(meant, given))
    return fail(error, SARRUS_ERROR_USAGE,
                _("The handbook is for a game that is also called “%s”, but whose rules or start "
                  "are written otherwise."),
                meant);
  return fail(error, SARRUS_ERROR_USAGE, _("The handbook is for the game “%s”, not for “%s”."),
              meant, given);
}

gboolean handbook_refuse_length(GError **error) {
  return fail(error, SARRUS_ERROR_USAGE,
              _("The handbook would list more than %d moves, which is the limit."),
              HANDBOOK_MOST_MOVES);
}

static gboolean advise(Strategy *strategy, const Question *question, GArray *moves,
                       GError **error) {
  HandbookStrategy *self = (HandbookStrategy *)strategy;
  const HandbookEntry *entry = handbook_find(self->handbook, question->position);
  if (!entry)
    return !self->otherwise || self->otherwise->advise(self->otherwise, question, moves, error);
  Move answer = handbook_answer(entry, question->position);
  g_array_append_val(moves, answer);
  return TRUE;
}

static void free_strategy(Strategy *strategy) {
  HandbookStrategy *self = (HandbookStrategy *)strategy;
  g_clear_pointer(&self->otherwise, strategy_free);
  handbook_unref(self->handbook);
  g_free(self);
}

Strategy *strategy_new_handbook(const Handbook *handbook, const RuleOfThumb *rules,
                                GError **error) {
  Strategy *otherwise = NULL;
  if (handbook->otherwise &&
      !(otherwise = strategy_new_named(rules, handbook->origin->game, handbook->otherwise, error)))
    return NULL;
  HandbookStrategy *self = g_new(HandbookStrategy, 1);
  *self = (HandbookStrategy){{advise, free_strategy}, handbook_ref(handbook), otherwise};
  if (handbook->terms.values[TERM_CHOICES] == CHOICES_BEST)
    self->strategy.choices = CHOICES_BEST;
  return &self->strategy;
}
