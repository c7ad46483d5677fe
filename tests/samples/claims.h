/* The claims of the samples, which docs/development/adding-a-sample.md lists. */
#pragma once

#include "record/record.h"
#include "solve/engine.h"

#define PROPERTY_CLAIMS "XV"

/* Whether a claim about a node is well formed and true, and its numbers stand in the comment. */
gboolean claim_holds(Engine *engine, const Record *record, const Node *node, const char *claim);

/* Whether `text` holds the digits of `number` as a word, with or without a sign. */
gboolean text_has_number(const char *text, int number);
