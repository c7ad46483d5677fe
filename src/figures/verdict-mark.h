/* How a result looks in every figure. The first player's win is a blue triangle pointing up, the
 * second's an orange one pointing down, a draw two bars; a value still being computed is three
 * dots, and an unknown one a question mark. Shape alone tells them apart. */
#pragma once

#include "game/game.h"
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

/* The symbol and the amount on a pill that fills `box`. */
void draw_result_pill(Scene *scene, Rect box, const Game *game, Result result, gboolean solving);
