/* Which parts of a record are kept from the student: everything ahead while answers are hidden, and
 * otherwise what follows a problem that is still closed. A problem opens once it has been passed,
 * or its answer asked for. The session holds this, and the panels ask the session. */
#pragma once

#include "record/question.h"

typedef struct {
  gboolean hides_all;
  gboolean has_problems; /* most records have none, and need no walks to the root */
  GHashTable *opened;    /* Node; only the addresses are used */
} Secrets;

Secrets secrets_new(void);
void secrets_clear(Secrets *secrets);

/* Whenever the record is another one, or has been edited. */
void secrets_survey(Secrets *secrets, const Record *record);
/* Opens the problems on the way to the node. */
void secrets_pass(Secrets *secrets, const Node *node);
void secrets_set_open(Secrets *secrets, const Node *node, gboolean is_open);

gboolean secrets_is_closed_problem(const Secrets *secrets, const Node *node);
gboolean secrets_allow_node(const Secrets *secrets, const Node *current, const Node *node);
