/* Seeded edits, and a text that holds all that a record does, for comparing two. */
#pragma once

#include "record/markup.h"

/* Makes one random step of editing. It may turn out to change nothing. */
void random_edit(History *history, Record *record, GRand *random);

char *record_dump(const Record *record);
