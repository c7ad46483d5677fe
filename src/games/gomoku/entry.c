#include "games/gomoku/entry.h"

#include "games/gomoku/figure.h"
#include "games/gomoku/gomocup/brain.h"
#include "games/gomoku/mnk/engine.h"
#include "games/gomoku/rules.h"
#include "games/lines/entry.h"
#include "games/lines/marks-board.h"
#include "games/lines/tictactoe.h"

const GameEntry gomoku_entry = {
    &gomoku_rules,
    &five_in_a_row_engine,
    &gomoku_figure,
    .shows = SHOWS_COORDINATES | SHOWS_WINNING_LINE | SHOWS_SMALL_NUMBERS | SHOWS_THREATS |
             SHOWS_COUNTERS,
    .idea = gomoku_idea,
    .strategies = gomoku_strategies,
    .problems = &gomoku_problems,
    .protocol = &gomocup_protocol,
    .certificates = &gomoku_certificates,
};

const GameEntry mnk_entry = {
    &mnk_rules,
    &mnk_engine,
    &marks_figure,
    .shows = SHOWS_COORDINATES | SHOWS_WINNING_LINE | SHOWS_SMALL_NUMBERS,
    .idea = lines_idea,
    .strategies = lines_strategies,
    .problems = &mnk_problems,
};
