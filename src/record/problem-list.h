/* A teacher's worksheet: positions of any games, each with its wording. As a collection it is one
 * record for each problem, with the title in EV and the instructions in XI of the first root. */
#pragma once

#include "record/collection.h"

typedef struct {
  Line *line;
  char *wording; /* empty for the usual question */
} PosedProblem;

typedef struct {
  char *title, *instructions; /* may be empty */
  GPtrArray *problems;        /* PosedProblem */
} ProblemList;

ProblemList *problem_list_new(void);
ProblemList *problem_list_copy(const ProblemList *list);
void problem_list_free(ProblemList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ProblemList, problem_list_free)

/* Copies both. */
void problem_list_add(ProblemList *list, const Line *line, const char *wording);
/* Adds the problem nodes of all its records, with their comments, until the list has `most`; and
 * its title and instructions if the list has none. Returns how many problems the collection has. */
guint problem_list_add_collection(ProblemList *list, const Collection *collection, guint most);

/* It has no record if the list is empty. */
Collection *problem_list_to_collection(const ProblemList *list);
