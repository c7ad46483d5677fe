#include "games/own/formats.h"

#include "base/error.h"
#include "base/i18n.h"
#include "export/entry.h"
#include "export/rules-editor.h"
#include "games/own/notation/likeness.h"
#include "games/own/notation/rulebook.h"
#include "games/own/spec.h"
#include "record/picture-read.h"

/* The prose around SGF or a picture may have lines such as "Title:" and "Players:" too. */
static gboolean recognises(const char *text, const ReadOptions *options) {
  if (!rulebook_is_likely(text))
    return FALSE;
  g_autoptr(Rulebook) book = rulebook_read(text, NULL, NULL);
  return book || !(sgf_find_game(text) || picture_form.recognises(text, options));
}

static gboolean read_rules(Collection *collection, const char *text, const ReadOptions *options,
                           GError **error) {
  /* What was cut off may be a rule, and the rest would then be another game. */
  if (collection->zero_row)
    return fail(error, SARRUS_ERROR_FILE, _("The rules cannot be read to their end."));
  g_autofree char *spec = own_spec(text);
  g_autoptr(GError) cause = NULL;
  g_autoptr(Game) game = options->games->make_game(spec, &cause);
  if (!game)
    return fail(error, SARRUS_ERROR_FILE, "%s", cause->message);
  g_autofree char *all = game->entry->editor->warn(game);
  g_auto(GStrv) warnings = g_strsplit(all ? all : "", "\n", -1);
  for (char **warning = warnings; *warning; warning++)
    collection_warn(collection, 0, "%s", *warning);
  g_autoptr(Line) line = line_new(game);
  g_ptr_array_add(collection->records, record_new_from_line(line));
  return TRUE;
}

static const RecordForm rules_form = {N_("rules of your own game"), "game", recognises, read_rules};
static const RecordForm *const forms[] = {&rules_form, NULL};

const Formats own_formats = {forms};
