#include "cli/solving/proof-file.h"

#include "analysis/proof-tree.h"
#include "analysis/wording.h"
#include "base/error.h"
#include "base/i18n.h"
#include "cli/source/source-save.h"
#include "export/entry.h"

/* A file may hold more than the window adds at a click, but must still open at once. */
enum { MOST_MOVES = 25 * PROOF_TREE_MOST_MOVES };

gboolean proof_file_check(const Source *source, const char *path, GError **error) {
  const Game *game = source->record->game;
  g_autofree char *title = wording_game(game);
  if (!engine_class_proves(game->entry->engine))
    return fail(error, SARRUS_ERROR_USAGE,
                _("The game “%s” has no proofs to save. “--proof” is for five in a row."), title);
  if (source_is_file(source, path))
    return fail(error, SARRUS_ERROR_USAGE,
                _("The proof would replace the record that it comes from. Name another file after "
                  "--proof."));
  return source_check_output(source, path, error);
}

gboolean proof_file_save(const Source *source, const Proof *proof, const char *path,
                         GError **error) {
  if (!proof) {
    g_printerr("sarrus-cli: %s\n", _("There is no proof of a win, so none is saved."));
    return TRUE;
  }
  g_autoptr(Line) line = record_line_to(source->record, source->node);
  Record *record = record_new_from_line(line);
  g_autoptr(Collection) collection = collection_new(record);
  g_autoptr(History) history = history_new(collection);
  Spot start = {record, node_line_end(record->root)};
  if (proof_tree_add(history, start, proof, MOST_MOVES, NULL).is_cut)
    g_printerr("sarrus-cli: %s\n",
               _("The proof is too large to show whole: comments mark where lines are left out."));
  return source_save(&(Source){.collection = collection}, path, error);
}
