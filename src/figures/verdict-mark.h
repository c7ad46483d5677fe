/* How a result looks in every figure. The first player's win is a blue triangle pointing up, the
 * second's an orange one pointing down, a draw two bars; a value still being computed is three
 * dots, and an unknown one a question mark. Shape alone tells them apart. */
#pragma once

#include "game/position.h"
#include "scene/scene.h"

Ink player_ink(Player player);
Ink player_ghost(Player player);
Ink player_tint(Player player);
Ink winner_ink(Winner winner);
/* The ground under a value: a tint if it is proved, a dashed outline if not. */
Pen winner_ground(Winner winner);

/* "First", "Draw" or the winner's name; a name is cut where it would shrink much in `style.room`.
 */
char *winner_label(Typeface face, TextStyle style, const Game *game, Winner winner);

/* The symbol alone, `size` wide. */
void draw_winner_symbol(Scene *scene, Point centre, double size, Winner winner, gboolean solving);

/* The symbol and a verdict in words, centred on `centre` and shrunk to fit `style.room`. */
void draw_verdict_line(Scene *scene, Point centre, TextStyle style, const char *verdict,
                       Winner winner, gboolean solving);
/* The symbol of a player's win in any ink. */
void draw_winner_triangle(Scene *scene, Point centre, double size, Player winner, Ink ink);

/* A move that is only suggested: a broken square in neither player's colour. */
void draw_suggestion(Scene *scene, Point centre, double size);

/* On screen the value of a move is also told for its maker, the `mover`. A win is a tick on that
 * player's full colour, since a triangle that points down would read as bad; a loss recedes. */
Pen move_ground(Winner winner, Player mover);
/* Of what is written on that ground. */
Ink move_ink(Winner winner, Player mover);
void draw_move_symbol(Scene *scene, Point centre, double size, Winner winner, Player mover,
                      gboolean solving);
/* The winner's margin, which has no sign, or the moves left. Empty if there is no such number. */
char *move_amount(const Game *game, Result result);

/* The symbol on its ground, which fills `box`. */
void draw_move_tile(Scene *scene, Rect box, double radius, Winner winner, Player mover,
                    gboolean solving);
/* The same with the amount, for a move from `position`. */
void draw_result_pill(Scene *scene, Rect box, const Position *position, Result result,
                      gboolean solving);
