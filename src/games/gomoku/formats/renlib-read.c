/* RenLib's .lib: a tree of moves on 15×15. After the header come its nodes in preorder, each a
 * byte of place, a byte of flags and perhaps two more, then a comment and a text for the board. It
 * gives neither the rule nor the encoding of its texts. */
#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "game/cell-name.h"
#include "games/gomoku/formats/forms.h"
#include "record/record-file.h"
#include "record/sgf-read.h"

enum { HEADER_BYTES = 20, VERSION_AT = 8, LAST_VERSION = 0x0304, SIZE = 15, MOST_NODES = 2000000 };
enum {
  HAS_MORE_FLAGS = 0x01,
  IS_NO_MOVE = 0x02,
  HAS_COMMENT = 0x08,
  IS_MARKED = 0x10,
  HAS_OLD_COMMENT = 0x20,
  IS_LEAF = 0x40,
  HAS_SIBLING = 0x80,
  HAS_LABEL = 0x100,
};
enum { TITLE_END = '\b' };
#define TEXT_END "\x1E"

typedef struct {
  guint parent; /* the index of the move before it, or of the root, which is 0 */
  guint depth;
  guint16 flags;
  guint8 place;
  GString *properties; /* as SGF, or NULL */
} Entry;

typedef struct {
  const guint8 *at, *end;
  gboolean is_old;
  GArray *entries; /* Entry, after one for the root */
  GString *texts;  /* all of them, so that their encoding is found once */
} Library;

static Entry *entry_at(const Library *library, guint index) {
  return &g_array_index(library->entries, Entry, index);
}

static void entry_clear(gpointer data) {
  if (((Entry *)data)->properties)
    g_string_free(((Entry *)data)->properties, TRUE);
}

/* A text ends in a zero, or in old files at a letter with its high bit set. */
static gboolean read_text(Library *library, gboolean is_old) {
  const guint8 *start = library->at, *at = start;
  for (gboolean has_ended = FALSE; !has_ended; at++) {
    if (at == library->end)
      return FALSE;
    has_ended = !*at || (is_old && *at & 0x80);
    char letter = (char)(is_old ? *at & 0x7F : *at);
    if (letter && letter != *TEXT_END)
      g_string_append_c(library->texts, letter == TITLE_END ? '\n' : letter);
  }
  library->at = at + (at < library->end && (at - start) % 2);
  g_string_append(library->texts, TEXT_END);
  return TRUE;
}

static gboolean read_entry(Library *library, Entry *entry) {
  const guint8 *at = library->at;
  if (library->end - at < 2 || (at[1] & HAS_MORE_FLAGS && library->end - at < 4))
    return FALSE;
  entry->place = at[0];
  entry->flags = at[1] | (at[1] & HAS_MORE_FLAGS && at[3] & 1 ? HAS_LABEL : 0);
  library->at += at[1] & HAS_MORE_FLAGS ? 4 : 2;
  gboolean is_on_board = entry->place % 16 && entry->place / 16 < SIZE;
  return (is_on_board || !entry->place) &&
         (!(entry->flags & (HAS_COMMENT | HAS_OLD_COMMENT)) ||
          read_text(library, library->is_old && entry->flags & HAS_OLD_COMMENT)) &&
         (!(entry->flags & HAS_LABEL) || read_text(library, FALSE));
}

/* Returns whether the tree is whole, and ends with the file. */
static gboolean read_tree(Library *library) {
  g_autoptr(GArray) forks = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint parent = 0; library->entries->len <= MOST_NODES + 1;) {
    Entry entry = {parent, entry_at(library, parent)->depth + 1};
    guint index = library->entries->len;
    if (!read_entry(library, &entry))
      return FALSE;
    if (index == 1 && !entry.place) /* the root; a later node without a place is a pass */
      entry.flags |= IS_NO_MOVE;
    g_array_append_val(library->entries, entry);
    if (entry.flags & HAS_SIBLING)
      g_array_append_val(forks, parent);
    if (!(entry.flags & IS_LEAF)) {
      parent = entry.flags & IS_NO_MOVE ? parent : index;
    } else if (forks->len) {
      parent = g_array_index(forks, guint, forks->len - 1);
      g_array_set_size(forks, forks->len - 1);
    } else {
      return library->at == library->end;
    }
  }
  return FALSE;
}

static char *name_place(guint8 place) {
  return place ? cell_name((Cell){place % 16 - 1, SIZE - 1 - place / 16}) : g_strdup("");
}

static void add_property(Entry *entry, const char *id, const char *value) {
  entry->properties = entry->properties ? entry->properties : g_string_new(NULL);
  five_add_property(entry->properties, id, value);
}

static char *take_text(const char **texts) {
  gsize length = strcspn(*texts, TEXT_END);
  char *text = g_strstrip(g_strndup(*texts, length));
  *texts += length + ((*texts)[length] != '\0');
  return text;
}

/* RenLib shows the text of a node on its cell before the move is made. */
static void add_notes(const Library *library, const char *texts) {
  for (guint i = 1; i < library->entries->len; i++) {
    Entry *entry = entry_at(library, i), *parent = entry_at(library, entry->parent);
    Entry *owner = entry->flags & IS_NO_MOVE ? parent : entry;
    g_autofree char *cell = name_place(entry->place);
    g_autofree char *comment =
        entry->flags & (HAS_COMMENT | HAS_OLD_COMMENT) ? take_text(&texts) : NULL;
    g_autofree char *text = entry->flags & HAS_LABEL ? take_text(&texts) : NULL;
    g_autofree char *label = text && *text && *cell ? g_strjoin(":", cell, text, NULL) : NULL;
    if (comment)
      add_property(owner, PROPERTY_COMMENT, comment);
    if (label)
      add_property(parent, "LB", label);
    if (entry->flags & IS_MARKED)
      add_property(owner, "TR", cell);
  }
}

static GString *rewrite(const Library *library) {
  GString *sgf = g_string_new("(;GM[4]SZ[15]");
  guint depth = 0;
  for (guint i = 0; i < library->entries->len; i++) {
    const Entry *entry = entry_at(library, i);
    if (i > 0 && !(entry->flags & IS_NO_MOVE)) {
      for (; depth >= entry->depth; depth--)
        g_string_append_c(sgf, ')');
      g_autofree char *cell = name_place(entry->place);
      five_add_move(g_string_append_c(sgf, '('), depth++, cell);
    }
    if (entry->properties)
      g_string_append(sgf, entry->properties->str);
  }
  for (guint i = 0; i <= depth; i++)
    g_string_append_c(sgf, ')');
  return sgf;
}

static gboolean read_library(Collection *collection, GBytes *bytes, const ReadOptions *options,
                             GError **error) {
  gsize size = 0;
  const guint8 *data = g_bytes_get_data(bytes, &size);
  int version = size < HEADER_BYTES ? G_MAXINT : data[VERSION_AT] << 8 | data[VERSION_AT + 1];
  if (version > LAST_VERSION)
    return fail(error, SARRUS_ERROR_FILE,
                _("This RenLib file is damaged, or is of a version later than 3.4."));
  g_autoptr(GArray) entries = g_array_new(FALSE, TRUE, sizeof(Entry));
  g_array_set_clear_func(entries, entry_clear);
  g_autoptr(GString) texts = g_string_new(NULL);
  Library library = {data + HEADER_BYTES, data + size, version < LAST_VERSION,
                     g_array_set_size(entries, 1), texts};
  gboolean is_whole = size == HEADER_BYTES || read_tree(&library);
  if (entries->len > MOST_NODES + 1)
    return fail(error, SARRUS_ERROR_LIMIT, _("The limit of moves in one file is %d."), MOST_NODES);
  collection->has_no_lines = TRUE;
  if (!is_whole) {
    collection->damaged = TRUE;
    collection_warn(collection, 0,
                    _("The file is damaged or cut short near byte %u, and was read only that far."),
                    (guint)(library.at - data));
  }
  five_warn_of_rule(collection, options);
  g_autoptr(GBytes) encoded = g_bytes_new_static(texts->str, texts->len);
  g_autofree char *decoded = record_decode(encoded, options->encoding, collection, error);
  if (!decoded)
    return FALSE;
  add_notes(&library, decoded);
  g_autoptr(GString) sgf = rewrite(&library);
  return sgf_read(collection, sgf->str, options, error);
}

const RecordForm renlib_form = {N_("RenLib’s .lib"), "lib", .magic = "\xFFRenLib\xFF",
                                .read_bytes = read_library};
