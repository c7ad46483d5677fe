/* A record for another thread. */
#pragma once

#include "record/record.h"

/* With all its variations and properties. `*node`, a node of the record, becomes its twin in the
 * copy. */
Record *record_copy(const Record *record, const Node **node);
