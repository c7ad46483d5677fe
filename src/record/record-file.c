#include "record/record-file.h"

#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "record/correction.h"
#include "record/list-read.h"
#include "record/picture-read.h"
#include "record/sgf-charset.h"
#include "record/sgf-label.h"
#include "record/sgf-read.h"

static gboolean is_in_comment(const char *text, const char *place) {
  while (place > text && place[-1] != '\n' && place[-1] != '#')
    place--;
  return place > text && place[-1] == '#';
}

/* Prose may come before SGF, and a comment of a list may quote SGF. */
static gboolean recognises_sgf(const char *text, const ReadOptions *options) {
  const char *start = sgf_find_game(text);
  if (!start)
    return FALSE;
  g_autofree char *spec = list_heading_spec(text);
  g_autoptr(Game) named = spec ? options->games->make_game(spec, NULL) : NULL;
  return !named && !(is_in_comment(text, start) && list_form.recognises(text, options));
}

static const RecordForm sgf_form = {N_("SGF"), "sgf", recognises_sgf, sgf_read};

static const RecordForm *const common_forms[] = {&sgf_form, &picture_form, &list_form};
enum { N_COMMON = G_N_ELEMENTS(common_forms) };

/* The forms of any game, and then those of each family. */
static GPtrArray *list_forms(const GameList *games) {
  GPtrArray *all = g_ptr_array_new();
  for (guint i = 0; i < N_COMMON; i++)
    g_ptr_array_add(all, (gpointer)common_forms[i]);
  const Rules *family = NULL;
  for (guint i = 0; (family = games->family(i)); i++)
    for (guint j = 0; family->formats && family->formats->forms[j]; j++)
      g_ptr_array_add(all, (gpointer)family->formats->forms[j]);
  return all;
}

/* The common forms are loose, so they are tried last. Only they may have a heading. */
static const RecordForm *find_text_form(const char *text, const ReadOptions *options) {
  g_autoptr(GPtrArray) all = list_forms(options->games);
  g_autofree char *spec = list_heading_spec(text);
  guint count = spec ? N_COMMON : all->len;
  for (guint i = 0; i < count; i++) {
    const RecordForm *form = all->pdata[(N_COMMON + i) % count];
    if (form->recognises && form->recognises(text, options))
      return form;
  }
  return NULL;
}

static const RecordForm *find_binary_form(GBytes *bytes, const GameList *games) {
  g_autoptr(GPtrArray) all = list_forms(games);
  for (guint i = 0; i < all->len; i++) {
    const RecordForm *form = all->pdata[i];
    if (form->magic && g_bytes_get_size(bytes) >= strlen(form->magic) &&
        memcmp(g_bytes_get_data(bytes, NULL), form->magic, strlen(form->magic)) == 0)
      return form;
  }
  return NULL;
}

const char **record_file_endings(const GameList *games) {
  g_autoptr(GPtrArray) all = list_forms(games);
  const char **endings = g_new0(const char *, all->len + 1);
  for (guint i = 0, count = 0; i < all->len; i++)
    if (((const RecordForm *)all->pdata[i])->ending)
      endings[count++] = ((const RecordForm *)all->pdata[i])->ending;
  return endings;
}

static gboolean refuse_form(const ReadOptions *options, gboolean is_text, GError **error) {
  g_autoptr(GPtrArray) all = list_forms(options->games);
  g_autoptr(GString) titles = g_string_new(NULL);
  for (guint i = 0; i < all->len; i++)
    g_string_append_printf(titles, "%s%s", i ? ", " : "",
                           _(((const RecordForm *)all->pdata[i])->title));
  if (options->game || !is_text)
    return fail(error, SARRUS_ERROR_FILE, _("This is in none of the forms that Sarrus reads: %s."),
                titles->str);
  return fail(error, SARRUS_ERROR_SPEC,
              _("This is in none of the forms that Sarrus reads: %s. A list of moves must name "
                "its game, on a first line such as “game: tictactoe”."),
              titles->str);
}

static gboolean read_text(Collection *collection, const char *text, const ReadOptions *options,
                          GError **error) {
  gboolean is_sound = !collection->damaged;
  if (!text[strspn(text, " \t\n")] && is_sound)
    return fail(error, SARRUS_ERROR_FILE, _("There is no record here: the text is empty."));
  const RecordForm *form = find_text_form(text, options);
  if (!form && g_str_has_prefix(text, "[Event ") && !strstr(text, "[GameType ")) {
    sgf_refuse_game(SGF_GAME_CHESS, error);
    return FALSE;
  }
  /* Bytes that are no text may begin like a list, or like nothing at all. */
  if (!is_sound && (!form || form == &list_form) && !strpbrk(text, " \n"))
    return collection->zero_row ? text_refuse_zero(collection->zero_row, error)
                                : refuse_form(options, FALSE, error);
  const GPtrArray *warnings = collection->warnings;
  g_autofree char *damage = is_sound ? NULL : g_strdup(warnings->pdata[warnings->len - 1]);
  collection->is_sgf = form == &sgf_form;
  if (form ? form->read(collection, text, options, error) : refuse_form(options, is_sound, error))
    return TRUE;
  if (damage && !collection->is_sgf) /* the likelier cause */
    g_prefix_error(error, "%s ", damage);
  return FALSE;
}

char *record_decode(GBytes *bytes, const char *chosen, Collection *notes, GError **error) {
  Decoding found = {chosen, sgf_charset_end, sgf_charset_name};
  char *text = text_decode(bytes, &found, error);
  if (found.guessed)
    collection_warn(notes, 0,
                    _("The file does not give its true encoding, so it was read as %s. If the text "
                      "looks wrong, choose another encoding."),
                    found.guessed);
  if (found.replaced_row)
    collection_warn(notes, found.replaced_row,
                    _("Some letters cannot be read, and were replaced."));
  if (found.zero_row)
    collection_warn(notes, found.zero_row, _("What follows is not text, and was not read."));
  notes->guessed_encoding = found.guessed;
  notes->zero_row = found.zero_row;
  notes->damaged |= found.replaced_row || found.zero_row;
  return text;
}

Collection *collection_read(GBytes *bytes, const ReadOptions *options, GError **error) {
  g_autoptr(Collection) collection = collection_new(NULL);
  const RecordForm *binary = find_binary_form(bytes, options->games);
  g_autofree char *text =
      binary ? NULL : record_decode(bytes, options->encoding, collection, error);
  gboolean done = binary ? binary->read_bytes(collection, bytes, options, error)
                         : text && read_text(collection, text, options, error);
  return done ? g_steal_pointer(&collection) : NULL;
}

gboolean record_text_is_moves(const char *text, const ReadOptions *options) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_autofree char *tidy = text_decode(bytes, &(Decoding){"UTF-8"}, NULL);
  g_autofree char *spec = tidy ? list_heading_spec(tidy) : NULL;
  return tidy && !spec && find_text_form(tidy, options) == &list_form;
}

/* The record is saved under the other game's name and read again, so that the one reader judges
 * its moves, those that were illegal too. */
Record *correction_of_record(const Record *record, const Game *correction, const GameList *games,
                             Node **node, GError **error) {
  g_autofree char *spec = correction_of_spec(correction, record->game->name);
  g_autoptr(Game) game = games->make_game(spec, error);
  if (!game)
    return NULL;
  g_autoptr(GBytes) sgf = record_to_sgf(&(Record){game, record->start, record->root});
  g_autoptr(Collection) read =
      collection_read(sgf, &(ReadOptions){games, .encoding = "UTF-8"}, error);
  if (!read)
    return NULL;
  Record *copy = g_ptr_array_steal_index(read->records, 0);
  Node *twin = copy->root;
  for (const Node *each = record->root; twin && each != *node;
       each = node_next_in(each, record->root))
    twin = node_next_in(twin, copy->root);
  *node = twin ? twin : copy->root;
  return copy;
}
