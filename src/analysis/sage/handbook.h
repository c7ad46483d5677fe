/* A handbook: answers to listed positions, and a built-in rule for all the others. An entry also
 * covers its position reached in another order, and its symmetric twins.
 *
 * It is counted atomically. Once it is handed to a strategy or another thread it is not changed. */
#pragma once

#include "analysis/sage/terms.h"
#include "record/record.h"

/* Every entry lists its way from the origin, so in a long game their sum grows as its square. */
enum { HANDBOOK_MOST_MOVES = 4000000 };

typedef struct {
  GArray *moves; /* Move: from the origin; NULL past the limit, and then it cannot be written */
  Move answer;
  guint source_line; /* in the file that it came from, or 0 */
  Position *outcome; /* canonical, after the answer */
} HandbookEntry;

typedef struct {
  Line *origin;       /* without moves: the game's opening, or a set-up position */
  char *otherwise;    /* the name of the built-in rule, or NULL */
  char *title;        /* one line, or NULL */
  GPtrArray *entries; /* HandbookEntry, in the order of adding */
  GHashTable *by_position;
  Terms terms; /* it owns their start, which goes on from the origin */
} Handbook;

/* Only the start of `line` is used, and no term is stated. */
Handbook *handbook_new(const Line *line, const char *otherwise);
Handbook *handbook_ref(const Handbook *handbook);
void handbook_unref(Handbook *handbook);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Handbook, handbook_unref)

/* Copies them. */
void handbook_state_terms(Handbook *handbook, Terms terms);

/* A record as a strategy: wherever `player` is to move, the first move played there. It states its
 * side. */
Handbook *handbook_from_record(const Record *record, Player player);

/* `moves` lead from the origin to `position`, which must have no entry yet. */
HandbookEntry *handbook_add(Handbook *handbook, const GArray *moves, const Position *position,
                            Move answer);

/* The entry that covers a position, or NULL. */
const HandbookEntry *handbook_find(const Handbook *handbook, const Position *position);
/* The entry's answer as it is played in a position that the entry covers. */
Move handbook_answer(const HandbookEntry *entry, const Position *position);

/* The line that reaches the entry's position. The entry must have its moves. */
Line *handbook_entry_line(const Handbook *handbook, const HandbookEntry *entry);

/* Fails unless the handbook is for this very game. */
gboolean handbook_check_game(const Handbook *handbook, const Game *game, GError **error);

/* Words the refusal of a handbook past HANDBOOK_MOST_MOVES, and returns FALSE. */
gboolean handbook_refuse_length(GError **error);

/* `rules` are those of the game's family, among which `otherwise` is sought. */
Strategy *strategy_new_handbook(const Handbook *handbook, const RuleOfThumb *rules, GError **error);
