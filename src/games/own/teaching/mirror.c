#include "games/own/teaching/mirror.h"

#include "games/own/rules.h"

/* Stands for every piece that no picture asks for: such pieces only take up room. */
enum { TILE_INERT = '#' };
/* The window asks whether a mirror applies, so only this many opening moves are looked at. */
enum { MOST_OPENINGS = 1 << 13 };

typedef struct {
  const Rulebook *book;
  MirrorKind kind;
  guint32 asked_letters; /* a bit for each from "a" */
  gboolean exchanges_colours;
} Mirror;

static StampCell reflect(MirrorKind kind, StampCell cell, int last_right, int last_down) {
  int right = cell.right, down = cell.down;
  if (kind == MIRROR_DIAGONAL || kind == MIRROR_ANTIDIAGONAL) {
    cell.right = kind == MIRROR_DIAGONAL ? last_down - down : down;
    cell.down = kind == MIRROR_DIAGONAL ? last_right - right : right;
  } else {
    cell.right = kind == MIRROR_HORIZONTAL ? right : last_right - right;
    cell.down = kind == MIRROR_VERTICAL ? down : last_down - down;
  }
  return cell;
}

static char seen_as(const Mirror *mirror, char tile) {
  gboolean is_inert = g_ascii_islower(tile) && !(mirror->asked_letters >> (tile - 'a') & 1);
  return (char)(is_inert ? TILE_INERT : tile);
}

static gboolean is_image(const Mirror *mirror, char tile, char image) {
  if (mirror->exchanges_colours && (tile == TILE_FIRST || tile == TILE_SECOND))
    tile = tile == TILE_FIRST ? TILE_SECOND : TILE_FIRST;
  return seen_as(mirror, tile) == seen_as(mirror, image);
}

static gboolean has_image(const Mirror *mirror, const Stamp *stamp, StampCell cell) {
  for (const StampCell *own = stamp->cells; own < stamp->cells + stamp->count; own++)
    if (own->right == cell.right && own->down == cell.down)
      return is_image(mirror, cell.before, own->before) && is_image(mirror, cell.after, own->after);
  return FALSE;
}

/* Any cell of the image may be the one that answers to the first of the stamp. */
static gboolean reflects_into(const Mirror *mirror, const Stamp *stamp, const Stamp *image) {
  for (guint first = 0; stamp->count == image->count && first < image->count; first++) {
    guint found = 0;
    for (; found < stamp->count; found++) {
      StampCell cell = reflect(mirror->kind, stamp->cells[found], 0, 0);
      cell.right += image->cells[first].right;
      cell.down += image->cells[first].down;
      if (!has_image(mirror, image, cell))
        break;
    }
    if (found == stamp->count)
      return TRUE;
  }
  return FALSE;
}

static gboolean can_answer(const Mirror *mirror, Player player, const Stamp *stamp) {
  const Rulebook *book = mirror->book;
  for (const MoveLine *line = book->moves; line < book->moves + book->move_count; line++)
    for (guint i = 0; line->is_for[player] && i < line->pattern.stamp_count; i++)
      if (reflects_into(mirror, stamp, &line->pattern.stamps[i]))
        return TRUE;
  return FALSE;
}

static gboolean suits_moves(const Mirror *mirror) {
  const Rulebook *book = mirror->book;
  for (const MoveLine *line = book->moves; line < book->moves + book->move_count; line++)
    for (Player player = PLAYER_FIRST; player <= PLAYER_SECOND; player++)
      for (guint i = 0; line->is_for[player] && i < line->pattern.stamp_count; i++)
        if (!can_answer(mirror, player_other(player), &line->pattern.stamps[i]))
          return FALSE;
  return TRUE;
}

static guint32 letters_of(Picture picture) {
  guint32 letters = 0;
  for (guint i = 0; picture.cells && i < picture.width * picture.height; i++)
    if (g_ascii_islower(picture.cells[i]))
      letters |= 1U << (picture.cells[i] - 'a');
  return letters;
}

/* The colours are exchanged only if the moves do not reflect without that. */
static Mirror mirror_of(const Game *game, MirrorKind kind) {
  const Rulebook *book = own_rulebook(game);
  Mirror mirror = {book, kind};
  for (guint i = 0; i < book->move_count; i++)
    mirror.asked_letters |= letters_of(book->moves[i].pattern.before);
  for (guint i = 0; i < book->ending_count; i++)
    mirror.asked_letters |= letters_of(book->endings[i].pattern.before);
  mirror.exchanges_colours = !suits_moves(&mirror);
  return mirror;
}

/* A cell that is its own image may hold anything, or no colour could ever stand there. */
static gboolean is_symmetric(const Mirror *mirror, State state) {
  Tiles tiles = tiles_of(mirror->book, state);
  for (int down = 0; down < tiles.height; down++)
    for (int right = 0; right < tiles.width; right++) {
      StampCell image =
          reflect(mirror->kind, (StampCell){right, down}, tiles.width - 1, tiles.height - 1);
      if ((image.right != right || image.down != down) &&
          !is_image(mirror, tile_at(tiles, right, down), tile_at(tiles, image.right, image.down)))
        return FALSE;
    }
  return TRUE;
}

/* On a single row or column an axis gives nothing that the centre does not. */
static gboolean suits_size(MirrorKind kind, Tiles tiles) {
  if (kind == MIRROR_CENTRE)
    return tiles.width > 1 || tiles.height > 1;
  return tiles.width > 1 && tiles.height > 1 &&
         (kind < MIRROR_DIAGONAL || tiles.width == tiles.height);
}

typedef struct {
  Mirror mirror;
  guint tries;
  gboolean is_found;
} Opening;

static gboolean try_opening(gpointer data, State next, const MoveRun *run, gint64 t) {
  Opening *opening = data;
  opening->is_found = is_symmetric(&opening->mirror, next);
  return !opening->is_found && ++opening->tries < MOST_OPENINGS;
}

gboolean mirror_applies(const Game *game, MirrorKind kind) {
  const Rulebook *book = own_rulebook(game);
  if (!book->has_board)
    return FALSE;
  g_autoptr(Position) start = position_new(game);
  Opening opening = {mirror_of(game, kind)};
  if (!suits_size(kind, tiles_of(book, own_state(start))) || !suits_moves(&opening.mirror))
    return FALSE;
  if (is_symmetric(&opening.mirror, own_state(start)))
    return TRUE;
  standing_visit_moves(own_standing(start), try_opening, &opening);
  return opening.is_found;
}

gboolean mirror_holds(const Position *position, MirrorKind kind) {
  Mirror mirror = mirror_of(position->game, kind);
  return is_symmetric(&mirror, own_state(position));
}

typedef struct {
  Mirror mirror;
  const Position *position;
  GArray *moves;
} Answers;

static gboolean try_answer(gpointer data, State next, const MoveRun *run, gint64 t) {
  Answers *answers = data;
  if (is_symmetric(&answers->mirror, next)) {
    Move move = own_move_to(answers->position, next);
    g_array_append_val(answers->moves, move);
  }
  return TRUE;
}

void mirror_advise(const Position *position, MirrorKind kind, GArray *moves) {
  Answers answers = {mirror_of(position->game, kind), position, moves};
  if (position->to_move == PLAYER_FIRST || !is_symmetric(&answers.mirror, own_state(position)))
    standing_visit_moves(own_standing(position), try_answer, &answers);
}
