#include "cli/source/source-save.h"

#include <string.h>

#include "base/error.h"
#include "base/file-save.h"
#include "base/i18n.h"
#include "cli/frame/output.h"
#include "record/record-file.h"
#include "record/sgf-read.h"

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
  return S_ISREG(source->identity.st_mode) && !g_str_equal(path, "-") && stat(path, &output) == 0 &&
         output.st_dev == source->identity.st_dev && output.st_ino == source->identity.st_ino;
}

static gboolean refuse_overwriting(const char *path, const char *cause, GError **error) {
  g_autofree char *name = g_filename_display_basename(path);
  /* Translators: the second is a sentence that gives the cause. */
  return fail(error, SARRUS_ERROR_FILE, _("“%s” is left as it is. %s Name another file after -o."),
              name, cause);
}

gboolean source_check_apart(const Source *source, const char *other_input, const char *path,
                            GError **error) {
  Source other = {0};
  if (other_input)
    stat(other_input, &other.identity);
  return !(source_is_file(source, path) || source_is_file(&other, path)) ||
         refuse_overwriting(path, _("The result would replace a file that it is made from."),
                            error);
}

gboolean source_check_output(const Source *source, const char *path, GError **error) {
  g_autofree char *name = g_filename_display_basename(path);
  const char *ending = strrchr(name, '.');
  if (ending && g_ascii_strcasecmp(ending, ".sgf") != 0)
    return fail(error, SARRUS_ERROR_USAGE,
                _("A record is saved as SGF, so end the name “%s” with .sgf."), name);
  const char *risk = source->is_partial ? _("Only a part of the file would be saved.")
                                        : collection_overwrite_risk(source->collection);
  return !risk || !source_is_file(source, path) || refuse_overwriting(path, risk, error);
}

gboolean source_save(const Source *source, const char *path, GError **error) {
  g_autoptr(GBytes) sgf = collection_to_sgf(source->collection);
  if (!sgf_check_saved(source->collection, sgf, error))
    return FALSE;
  if (g_str_equal(path, "-")) {
    output_file(sgf);
    return TRUE;
  }
  g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
  return file_save(file, sgf, source_is_file(source, path) ? source->etag : NULL, NULL, error);
}
