/* Which form a file is in, and so which reader gets it. */
#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "games/gomoku/formats/forms.h"
#include "base/text.h"
#include "record/list-read.h"
#include "record/picture-read.h"
#include "games/gomoku/formats/sgf-game.h"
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
  g_autoptr(Game) named = spec ? options->make_game(spec, NULL) : NULL;
  return !named && !(is_in_comment(text, start) && list_form.recognises(text, options));
}

static const RecordForm sgf_form = {N_("SGF"), "sgf", recognises_sgf, sgf_read};

/* The forms of any game. They are loose, so those of one game are tried before them. */
static const RecordForm *const common_forms[] = {&sgf_form, &picture_form, &list_form, NULL};

static const RecordForm *find_among(const RecordForm *const *forms, const char *text,
                                    const ReadOptions *options) {
  while (*forms && !((*forms)->recognises && (*forms)->recognises(text, options)))
    forms++;
  return *forms;
}

static const RecordForm *find_text_form(const char *text, const ReadOptions *options) {
  g_autofree char *spec = list_heading_spec(text);
  const RecordForm *form = spec ? NULL : find_among(five_in_a_row_forms, text, options);
  return form ? form : find_among(common_forms, text, options);
}

static GPtrArray *list_forms(void) {
  GPtrArray *all = g_ptr_array_new();
  for (const RecordForm *const *form = common_forms; *form; form++)
    g_ptr_array_add(all, (gpointer)*form);
  for (const RecordForm *const *form = five_in_a_row_forms; *form; form++)
    g_ptr_array_add(all, (gpointer)*form);
  return all;
}

static const RecordForm *find_binary_form(GBytes *bytes) {
  g_autoptr(GPtrArray) all = list_forms();
  for (guint i = 0; i < all->len; i++) {
    const RecordForm *form = all->pdata[i];
    if (form->magic && g_bytes_get_size(bytes) >= strlen(form->magic) &&
        memcmp(g_bytes_get_data(bytes, NULL), form->magic, strlen(form->magic)) == 0)
      return form;
  }
  return NULL;
}

const char **record_file_endings(void) {
  g_autoptr(GPtrArray) all = list_forms();
  const char **endings = g_new0(const char *, all->len + 1);
  for (guint i = 0, count = 0; i < all->len; i++)
    if (((const RecordForm *)all->pdata[i])->ending)
      endings[count++] = ((const RecordForm *)all->pdata[i])->ending;
  return endings;
}

static gboolean refuse_form(const ReadOptions *options, gboolean is_text, GError **error) {
  g_autoptr(GPtrArray) all = list_forms();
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

static gboolean is_blank(const char *text) {
  return !text[strspn(text, " \t\n")];
}

static gboolean read_text(Collection *collection, const char *text, const ReadOptions *options,
                          GError **error) {
  gboolean is_sound = !collection->damaged;
  if (is_blank(text) && is_sound)
    return fail(error, SARRUS_ERROR_FILE, _("There is no record here: the text is empty."));
  const RecordForm *form = find_text_form(text, options);
  if (!form && g_str_has_prefix(text, "[Event ") && !strstr(text, "[GameType ")) {
    sgf_refuse_game(SGF_GAME_CHESS, error);
    return FALSE;
  }
  /* Bytes that are no text may begin like a list, or like nothing at all. */
  if (!is_sound && (!form || form == &list_form) && !strpbrk(text, " \n"))
    return refuse_form(options, FALSE, error);
  const GPtrArray *warnings = collection->warnings;
  g_autofree char *damage = is_sound ? NULL : g_strdup(warnings->pdata[warnings->len - 1]);
  collection->is_sgf = form == &sgf_form;
  if (form ? form->read(collection, text, options, error) : refuse_form(options, is_sound, error))
    return TRUE;
  if (damage && !collection->is_sgf) /* the likelier cause */
    g_prefix_error(error, "%s ", damage);
  return FALSE;
}

Collection *collection_read(GBytes *bytes, const ReadOptions *options, GError **error) {
  g_autoptr(Collection) collection = collection_new(NULL);
  const RecordForm *binary = find_binary_form(bytes);
  g_autofree char *text =
      binary ? NULL : encoding_decode(bytes, options->encoding, collection, error);
  gboolean done = binary ? binary->read_bytes(collection, bytes, options, error)
                         : text && read_text(collection, text, options, error);
  return done ? g_steal_pointer(&collection) : NULL;
}

gboolean record_text_is_moves(const char *text, const ReadOptions *options) {
  g_autoptr(Collection) notes = collection_new(NULL);
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_autofree char *tidy = encoding_decode(bytes, "UTF-8", notes, NULL);
  g_autofree char *spec = tidy ? list_heading_spec(tidy) : NULL;
  return tidy && !spec && find_text_form(tidy, options) == &list_form;
}
