#include "export/batch.h"

#include "base/audience.h"
#include "base/error.h"
#include "base/file-save.h"
#include "base/i18n.h"

/* For each position, if the engine is open-ended and nobody has set a limit. */
#define USUAL_SECONDS 1.0

enum { MOST_REMARK_BYTES = 400 };

static void batch_file_clear(gpointer data) {
  BatchFile *file = data;
  g_free(file->ending);
  g_clear_pointer(&file->bytes, g_bytes_unref);
}

/* Main lines first, and no more than one past the limit. */
static GPtrArray *list_nodes(const Node *root) {
  GPtrArray *nodes = g_ptr_array_new();
  for (const Node *node = root; node && nodes->len <= BATCH_MOST_DIAGRAMS;
       node = node_next_in(node, root))
    if (!node->is_void)
      g_ptr_array_add(nodes, (gpointer)node);
  return nodes;
}

static GArray *name_files(const GPtrArray *nodes, Format format) {
  GArray *files = g_array_new(FALSE, FALSE, sizeof(BatchFile));
  g_array_set_clear_func(files, batch_file_clear);
  int digits = node_line_end(nodes->pdata[0])->depth < 100 ? 2 : 4;
  for (guint i = 0, variation = 0; i < nodes->len; i++) {
    const Node *node = nodes->pdata[i];
    variation += node->previous ? 1 : 0;
    g_autofree char *branch = variation ? g_strdup_printf("-v%u", variation) : g_strdup("");
    BatchFile file = {
        g_strdup_printf("%s-%0*u.%s", branch, digits, node->depth, format_suffix(format))};
    g_array_append_val(files, file);
  }
  return files;
}

static double share_of(const PrintJob *job, Monitor *monitor, guint count) {
  if (!engine_is_open_ended(job->engine))
    return NO_TIME_LIMIT;
  double limit = monitor_time_limit(monitor);
  return limit > NO_TIME_LIMIT ? limit / (count + 1) : USUAL_SECONDS;
}

/* The files wait in memory, beside the engine's tables. */
static gboolean check_room(const PrintJob *job, guint64 bytes, GError **error) {
  return bytes <= job->limits.memory / 2 ||
         fail(
             error, SARRUS_ERROR_LIMIT,
             audience_is_window()
                 ? _("These diagrams would take more memory than is allowed. Choose a lower resolution, or PDF, or allow more memory in Preferences.")
                 : _("These diagrams would take more memory than is allowed. Choose a lower --dpi, or "
                     "PDF; --memory allows more."));
}

static void gather_remark(GString *remarks, const char *remark) {
  if (remark && remarks->len < MOST_REMARK_BYTES && !strstr(remarks->str, remark))
    g_string_append_printf(remarks, "%s%s", remarks->len ? " " : "", remark);
}

GArray *export_batch_draw(PrintJob *job, const PrintOptions *options, Monitor *monitor,
                          GCancellable *cancellable, GError **error) {
  g_autoptr(GPtrArray) nodes = list_nodes(job->record->root);
  if (nodes->len > BATCH_MOST_DIAGRAMS) {
    fail(error, SARRUS_ERROR_LIMIT,
         _("This record has more than %d positions, too many for a diagram of each."),
         BATCH_MOST_DIAGRAMS);
    return NULL;
  }
  g_autoptr(GArray) files = name_files(nodes, options->format);
  const Node *home = job->node;
  gboolean is_whole = TRUE;
  guint64 bytes = 0;
  g_autoptr(GString) remarks = g_string_new(NULL);
  /* Late positions first: they are the cheapest, and what they prove speeds up the others. */
  for (guint i = nodes->len; is_whole && i-- > 0;) {
    g_autoptr(Monitor) part = monitor_new_within(monitor, share_of(job, monitor, nodes->len));
    monitor_set_steps(monitor, nodes->len - 1 - i, nodes->len);
    print_job_go_to(job, nodes->pdata[i]);
    g_autoptr(Printout) printout = export_printout(job, options, part, error);
    BatchFile *file = &g_array_index(files, BatchFile, i);
    file->bytes = printout ? printout_render(printout, options->format, error) : NULL;
    gather_remark(remarks, job->remark);
    bytes += file->bytes ? g_bytes_get_size(file->bytes) : 0;
    /* Earlier positions are emptier: on average, those to come take at least a third as much. */
    guint64 foreseen = bytes + bytes / (nodes->len - i) * i / 3;
    is_whole = file->bytes && check_room(job, foreseen, error) &&
               !g_cancellable_set_error_if_cancelled(cancellable, error);
  }
  print_job_go_to(job, home);
  g_free(job->remark);
  job->remark = remarks->len ? g_strdup(remarks->str) : NULL;
  return is_whole ? g_steal_pointer(&files) : NULL;
}

gboolean export_batch_save(const GArray *files, GFile *folder, const char *stem, GError **error) {
  g_autofree FileContents *contents = g_new(FileContents, files->len);
  for (guint i = 0; i < files->len; i++) {
    const BatchFile *each = &g_array_index(files, BatchFile, i);
    g_autofree char *name = g_strconcat(stem, each->ending, NULL);
    contents[i] = (FileContents){g_file_get_child(folder, name), each->bytes};
  }
  gboolean is_saved = file_save_all(contents, files->len, error);
  for (guint i = 0; i < files->len; i++)
    g_object_unref(contents[i].file);
  return is_saved;
}
