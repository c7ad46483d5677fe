#include "cli/source-save.h"

#include <string.h>

#include "game/error.h"
#include "game/file-save.h"
#include "game/i18n.h"
#include "record/record-file.h"

static void drop_other_games(Source *source, guint index) {
  Collection *collection = source->collection;
  source->is_partial |= collection->records->len > 1 || collection->foreign->len > 0;
  g_ptr_array_set_size(collection->records, (int)index + 1);
  g_ptr_array_remove_range(collection->records, 0, index);
  g_array_set_size(collection->foreign, 0);
}

static void drop_children(Source *source, Node *parent, const Node *spared) {
  for (Node *child = parent->first_child, *next; child; child = next) {
    next = child->next;
    if (child == spared)
      continue;
    node_unlink(child);
    node_free(child);
    source->is_partial = TRUE;
  }
}

void source_trim(Source *source, const Request *request) {
  if (request->game)
    drop_other_games(source, (guint)request->game - 1);
  if (request->ply == PLY_LAST)
    return;
  for (Node *node = source->node, *spared = NULL; node && node->depth >= (guint)request->ply;
       spared = node, node = node->parent)
    drop_children(source, node, spared);
}

gboolean source_is_file(const Source *source, const char *path) {
  struct stat output;
  return S_ISREG(source->identity.st_mode) && stat(path, &output) == 0 &&
         output.st_dev == source->identity.st_dev && output.st_ino == source->identity.st_ino;
}

gboolean source_check_output(const Source *source, const char *path, GError **error) {
  g_autofree char *name = g_filename_display_basename(path);
  const char *ending = strrchr(name, '.');
  if (ending && g_ascii_strcasecmp(ending, ".sgf") != 0)
    return fail(error, SARRUS_ERROR_USAGE,
                _("A record is saved as SGF, so end the name “%s” with .sgf."), name);
  if ((source->collection->damaged || source->is_partial) && source_is_file(source, path))
    return fail(error, SARRUS_ERROR_FILE,
                _("Only a part of “%s” would be saved, so it is left as it is. Name another file "
                  "after -o."),
                name);
  return TRUE;
}

gboolean source_save(const Source *source, const char *path, GError **error) {
  g_autoptr(GBytes) sgf = collection_to_sgf(source->collection);
  if (g_str_equal(path, "-")) {
    g_autofree char *text = g_strndup(g_bytes_get_data(sgf, NULL), g_bytes_get_size(sgf));
    g_print("%s", text);
    return TRUE;
  }
  g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
  return file_save(file, sgf, source_is_file(source, path) ? source->etag : NULL, NULL, error);
}
