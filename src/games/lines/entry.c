#include "games/lines/entry.h"

#include "games/lines/cards-board.h"
#include "games/lines/disguises.h"
#include "games/lines/jam-board.h"
#include "games/lines/marks-board.h"
#include "games/lines/tictactoe.h"
#include "solve/generic.h"

const GameEntry tictactoe_entry = {
    &tictactoe_rules,   &generic_engine,
    &marks_figure,      .shows = SHOWS_COORDINATES | SHOWS_WINNING_LINE | SHOWS_SMALL_NUMBERS,
    .idea = lines_idea, .strategies = lines_strategies,
};

#define DISGUISE(more)                                                                             \
  .shows = SHOWS_WINNING_LINE | (more), .hidden = &tictactoe_entry, .idea = lines_idea,            \
  .strategies = lines_strategies

const GameEntry fifteen_entry = {&fifteen_rules, &generic_engine, &cards_figure, DISGUISE(0)};
const GameEntry words_entry = {&words_rules, &generic_engine, &cards_figure, DISGUISE(0)};
const GameEntry jam_entry = {&jam_rules, &generic_engine, &jam_figure, DISGUISE(SHOWS_ROADS),
                             .problems = &jam_problems};
