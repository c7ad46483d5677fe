/* The analysis report: the rules, the position and its verdict, every move, best play, and the game
 * so far with each move judged. */
#pragma once

#include "analysis/labelling.h"
#include "analysis/study.h"
#include "figures/board.h"
#include "scene/document.h"

/* `study` must be of STUDY_GAME. The report is on A4 pages, or else on one long sheet. */
Document *report_document(const BoardFigure *figure, LabelMethod label, const Study *study,
                          Typeface face, BoardLook look, gboolean paginated);
