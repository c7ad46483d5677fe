#include "catalog/samples.h"

#include "base/i18n.h"
#include "catalog/catalog.h"
#include "record/record-file.h"
#include "sample-resources.h"

#define SAMPLES_ROOT "/sarrus/samples/"

static int compare_names(const void *a, const void *b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

GStrv sample_names(void) {
  GStrv names = g_resource_enumerate_children(samples_get_resource(), SAMPLES_ROOT "en",
                                              G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  qsort((void *)names, g_strv_length(names), sizeof *names, compare_names);
  return names;
}

const char *sample_language(void) {
  /* Translators: not a word. Write the name of your language's folder in data/samples, such as
   * "ru", or leave "en" if there is none. */
  return C_("folder of samples", "en");
}

Collection *sample_read(const char *name, const char *language, GError **error) {
  g_autofree char *path = g_strconcat(SAMPLES_ROOT, language, "/", name, NULL);
  g_autoptr(GBytes) bytes =
      g_resource_lookup_data(samples_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
  return bytes ? collection_read(bytes, &(ReadOptions){&catalog_games}, error) : NULL;
}

Line *sample_picture(const Collection *sample) {
  for (guint i = 0; i < sample->records->len; i++) {
    const Record *record = sample->records->pdata[i];
    for (const Node *node = record->root; node; node = node_next_in(node, record->root))
      if (node_values(node, PROPERTY_PICTURE))
        return record_line_to(record, node);
  }
  const Record *first = sample->records->pdata[0];
  return record_line_to(first, node_line_end(first->root));
}
