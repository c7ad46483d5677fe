#include "record/collection.h"

Collection *collection_new(Record *first) {
  Collection *collection = g_new0(Collection, 1);
  collection->records = g_ptr_array_new_with_free_func((GDestroyNotify)record_free);
  if (first)
    g_ptr_array_add(collection->records, first);
  return collection;
}

void collection_free(Collection *collection) {
  g_ptr_array_unref(collection->records);
  g_free(collection);
}
