/* Games, lines and positions from text. Each fails the test if the text is refused. */
#pragma once

#include "game/line.h"

Game *fixture_game(const char *spec);
Line *fixture_line(const char *spec, const char *moves);
Position *fixture_position(const char *spec, const char *moves);
Move fixture_move(const Position *position, const char *name);

#define ARTICLE_GAME "3_5 5_8 1_2 4_6 6_4 7_7 2_9 8_1 9_3"

#define assert_contains(text, part)                                                                \
  G_STMT_START {                                                                                   \
    if (!strstr((text), (part)))                                                                   \
      g_error("%s: “%s” is missing from “%s”", G_STRLOC, (part), (text));                          \
  }                                                                                                \
  G_STMT_END
