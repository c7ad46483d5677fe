/* Puts the sage's lines into the session's record, each as one step of undo. New moves go after
 * their siblings, so an answer that the move tree gives stays first. The lines must start where the
 * record does. */
#pragma once

#include "analysis/sage/verification.h"
#include "app/model/session.h"

/* Goes to the end of the line. */
void strategy_board_open_line(SarrusSession *session, const Line *line);

/* Goes to the first wrong move, which gets a "?", a comment and the better move beside it. */
void strategy_board_open_example(SarrusSession *session, const Verification *verification,
                                 const Counterexample *example);
