#include "analysis/proof-tree.h"

#include "base/i18n.h"
#include "game/cell-name.h"

/* How much of a threat is read to find a move that stays out of its way. */
enum { MOST_SURVEYED_STEPS = 400 };

/* A line still to be written. */
typedef struct {
  Node *from;
  ProofBranch branch;
  gboolean is_example; /* it follows a move that stands for a pass, and so is not itself proved */
} Sideline;

typedef struct {
  History *history;
  Record *record;
  const Proof *proof;
  Ledger *ledger;
  GArray *sidelines;
  ProofTree tree;
} Writer;

static void remark(const Writer *writer, Node *node, const char *text) {
  const char *old = node_text(node, PROPERTY_COMMENT);
  if (strstr(old, text))
    return;
  g_autofree char *joined = g_strconcat(old, *old ? "\n" : "", text, NULL);
  history_set_values(writer->history, (Spot){writer->record, node}, PROPERTY_COMMENT,
                     (const char *const[]){joined, NULL});
}

static void remark_cut(Writer *writer, Node *node) {
  writer->tree.is_cut = TRUE;
  remark(writer, node, _("Some lines of the proof are left out here."));
}

static GHashTable *moves_from(const Proof *proof, guint start) {
  GHashTable *moves = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(guint));
  g_array_append_val(steps, start);
  for (guint i = 0; i < MIN(steps->len, MOST_SURVEYED_STEPS); i++) {
    guint count = 0;
    const ProofBranch *branches = proof_branches(proof, g_array_index(steps, guint, i), &count);
    for (guint k = 0; k < count; k++) {
      g_array_append_vals(steps, &branches[k].next, 1);
      if (branches[k].move != MOVE_NONE)
        g_hash_table_add(moves, GINT_TO_POINTER(branches[k].move));
    }
  }
  return moves;
}

static gboolean cell_of(const Game *game, Move move, Cell *cell) {
  g_autofree char *name = game_move_name(game, move, NOTATION_PLAIN);
  return cell_name_read(name, cell);
}

static GArray *cells_of(const Game *game, GHashTable *moves) {
  GArray *cells = g_array_new(FALSE, FALSE, sizeof(Cell));
  GHashTableIter each;
  Cell cell;
  g_hash_table_iter_init(&each, moves);
  for (gpointer move = NULL; g_hash_table_iter_next(&each, &move, NULL);)
    if (cell_of(game, GPOINTER_TO_INT(move), &cell))
      g_array_append_val(cells, cell);
  return cells;
}

/* Zero for a move that names no cell. */
static int distance_from(const Game *game, Move move, const GArray *cells) {
  Cell cell;
  int least = cell_of(game, move, &cell) ? G_MAXINT : 0;
  for (guint i = 0; least > 0 && i < cells->len; i++) {
    Cell other = g_array_index(cells, Cell, i);
    least = MIN(least, MAX(ABS(other.column - cell.column), ABS(other.row - cell.row)));
  }
  return least;
}

/* The legal move that is farthest from what has been played and from the threat, or MOVE_NONE. */
static Move idle_move(const Writer *writer, const Node *node, guint threat) {
  const Game *game = writer->record->game;
  g_autoptr(GHashTable) busy = moves_from(writer->proof, threat);
  g_autoptr(Line) line = record_line_to(writer->record, node);
  g_autoptr(GArray) placements = line_placements(line);
  for (guint i = 0; i < placements->len; i++)
    g_hash_table_add(busy, GINT_TO_POINTER(g_array_index(placements, Placement, i).move));
  g_autoptr(GArray) cells = cells_of(game, busy);
  g_autoptr(GArray) moves = position_moves(node->position);
  Move idle = MOVE_NONE;
  int farthest = -1;
  for (guint i = 0; i < moves->len; i++) {
    Move move = g_array_index(moves, Move, i);
    if (g_hash_table_contains(busy, GINT_TO_POINTER(move)))
      continue;
    int distance = distance_from(game, move, cells);
    if (distance > farthest) {
      farthest = distance;
      idle = move;
    }
  }
  return idle;
}

gboolean proof_shows_win_at_once(const Proof *proof, ProofBranch branch) {
  guint count = 0;
  const ProofBranch *reply = proof_branches(proof, branch.next, &count);
  if (branch.move != MOVE_NONE || count == 0)
    return FALSE;
  proof_branches(proof, reply->next, &count);
  return count == 0;
}

/* Keeps the other branches of a step for later, and returns FALSE if it has none at all. */
static gboolean take_first_branch(Writer *writer, Sideline *line, guint step) {
  guint count = 0;
  const ProofBranch *branches = proof_branches(writer->proof, step, &count);
  for (guint i = 1; i < count; i++)
    if (!proof_shows_win_at_once(writer->proof, branches[i]))
      g_array_append_vals(writer->sidelines,
                          (&(Sideline){line->from, branches[i], line->is_example}), 1);
  if (count > 0)
    line->branch = branches[0];
  return count > 0;
}

static gboolean write_move(Writer *writer, Sideline *line) {
  gboolean is_pass = line->branch.move == MOVE_NONE;
  Move move = is_pass ? idle_move(writer, line->from, line->branch.next) : line->branch.move;
  if (move == MOVE_NONE || !position_check_move(line->from->position, move, NULL)) {
    remark_cut(writer, line->from);
    return FALSE;
  }
  line->from = history_play(writer->history, (Spot){writer->record, line->from}, move);
  line->is_example = line->is_example || is_pass;
  writer->tree.first = writer->tree.first ? writer->tree.first : line->from;
  writer->tree.moves++;
  if (is_pass)
    remark(writer, line->from,
           _("Any other move: this one stands for all that ignore the threat, and the line shows "
             "what the threat is."));
  if (writer->ledger && !line->is_example)
    ledger_note(writer->ledger, line->from->position,
                result_from_winner(winner_of(proof_winner(writer->proof)), REMOTENESS_NONE));
  return TRUE;
}

static void write_line(Writer *writer, Sideline line) {
  gboolean goes_on = TRUE;
  while (goes_on)
    goes_on = write_move(writer, &line) && take_first_branch(writer, &line, line.branch.next);
}

static void introduce(const Writer *writer, Node *start) {
  Player winner = proof_winner(writer->proof);
  const char *name = start->position->game->players[winner];
  g_autofree char *named = name ? g_strdup_printf(_("Proof that %s wins."), name) : NULL;
  remark(writer, start,
         named                    ? named
         : winner == PLAYER_FIRST ? _("Proof that the first player wins.")
                                  : _("Proof that the second player wins."));
  remark(writer, start,
         _("A defence that is not shown loses at once, or in the same way as one that is."));
  if (writer->tree.is_cut)
    remark(writer, start,
           _("The proof is too large to show whole: comments mark where lines are left out."));
}

ProofTree proof_tree_add(History *history, Spot at, const Proof *proof, guint most_moves,
                         Ledger *ledger) {
  g_return_val_if_fail(position_equal(at.node->position, proof_start(proof)), (ProofTree){0});
  g_autoptr(GArray) sidelines = g_array_new(FALSE, FALSE, sizeof(Sideline));
  Writer writer = {history, at.record, proof, ledger, sidelines};
  Sideline main_line = {at.node};
  history_end_step(history);
  if (take_first_branch(&writer, &main_line, 0))
    write_line(&writer, main_line);
  for (guint i = 0; i < sidelines->len; i++) {
    Sideline line = g_array_index(sidelines, Sideline, i);
    if (writer.tree.moves < most_moves)
      write_line(&writer, line);
    else
      remark_cut(&writer, line.from);
  }
  introduce(&writer, at.node);
  history_end_step(history);
  return writer.tree;
}
