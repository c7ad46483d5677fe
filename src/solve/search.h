/* One request to an engine, and the place where its answers collect.
 *
 * The engine reports each fact as soon as it is proved, from any of its threads; another thread may
 * take a snapshot at any time. So a search that is stopped still yields all that it proved. */
#pragma once

#include "solve/monitor.h"
#include "solve/solution.h"

typedef struct Search Search;

/* Copies the position. `monitor` must outlive the search. */
Search *search_new(const Position *position, Scope scope, Monitor *monitor);
void search_free(Search *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Search, search_free)

const Position *search_position(const Search *search);
Scope search_scope(const Search *search);
Monitor *search_monitor(const Search *search);

/* Under SCOPE_ALL, the moves to value: one for each class of symmetric moves, in the game's own
 * order. The value reported for one holds for its whole class. */
guint search_count_moves(const Search *search);
Move search_move(const Search *search, guint index);

/* A later report for the same thing may add to an earlier one, as the margin adds to the winner. */
void search_report_result(Search *search, Result result);
void search_report_move(Search *search, guint index, Result result);
/* Best play, as far as it is proved. Its first move becomes the best move. */
void search_report_line(Search *search, const Move *moves, guint length);
/* See Solution. New suggestions replace the old. */
void search_report_elsewhere(Search *search, Result result);
void search_report_suggestions(Search *search, const Move *moves, guint count);
void search_report_likely_line(Search *search, const Move *moves, guint length);

/* What is proved so far. */
Solution *search_snapshot(Search *search);
/* The same once no engine works on the search, without a copy. It frees the search. */
Solution *search_finish(Search *search);
