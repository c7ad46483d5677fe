/* What one file holds: one or more records. One thread owns it. */
#pragma once

#include "record/record.h"

typedef struct {
  GPtrArray *records; /* Record; never empty once it is handed out */
} Collection;

/* Takes `first`, which may be NULL while the collection is being built. */
Collection *collection_new(Record *first);
void collection_free(Collection *collection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Collection, collection_free)
