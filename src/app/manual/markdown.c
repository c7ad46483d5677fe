#include "app/manual/markdown.h"

#include <string.h>

static void block_free(gpointer data) {
  MarkdownBlock *block = data;
  g_string_free(block->text, TRUE);
  g_free(block->name);
  g_clear_pointer(&block->rows, g_ptr_array_unref);
  g_free(block);
}

/* Takes `name`. */
static MarkdownBlock *add_block(GPtrArray *blocks, MarkdownKind kind, const char *text,
                                char *name) {
  MarkdownBlock *block = g_new0(MarkdownBlock, 1);
  block->kind = kind;
  block->text = g_string_new(text);
  block->name = name;
  g_ptr_array_add(blocks, block);
  return block;
}

int markdown_match_link(const char *text, char **label, char **target) {
  const char *middle = *text == '[' ? strchr(text, ']') : NULL;
  const char *end = middle && middle[1] == '(' ? strchr(middle, ')') : NULL;
  if (!end)
    return 0;
  *label = g_strndup(text + 1, middle - text - 1);
  *target = g_strndup(middle + 2, end - middle - 2);
  return (int)(end + 1 - text);
}

/* As the sites that show Markdown name a heading, so that one link serves there and here. */
static char *anchor_of(const char *heading) {
  GString *anchor = g_string_new(NULL);
  for (const char *at = heading; *at; at = g_utf8_next_char(at)) {
    gunichar letter = *at == ' ' ? '-' : g_unichar_tolower(g_utf8_get_char(at));
    if (letter == '-' || letter == '_' || g_unichar_isalnum(letter))
      g_string_append_unichar(anchor, letter);
  }
  return g_string_free(anchor, FALSE);
}

static void add_row(MarkdownBlock *table, const char *line) {
  if (!line[strspn(line, "|-: ")])
    return;
  g_auto(GStrv) parts = g_regex_split_simple("(?<!\\\\)\\|", line + 1, 0, 0);
  g_autoptr(GStrvBuilder) cells = g_strv_builder_new();
  for (char **part = parts; part[0] && part[1]; part++) {
    g_autoptr(GString) cell = g_string_new(g_strstrip(*part));
    g_string_replace(cell, "\\|", "|", 0);
    g_strv_builder_add(cells, cell->str);
  }
  g_ptr_array_add(table->rows, g_strv_builder_end(cells));
}

/* The length of "- " or "12. " at the start of `text`, or 0. */
static int bullet_length(const char *text) {
  int digits = (int)strspn(text, "0123456789");
  if (digits)
    return digits <= 2 && g_str_has_prefix(text + digits, ". ") ? digits + 2 : 0;
  return g_str_has_prefix(text, "- ") ? 2 : 0;
}

static MarkdownBlock *continue_table(GPtrArray *blocks, MarkdownBlock *open, const char *line) {
  if (!open || open->kind != MARKDOWN_TABLE) {
    open = add_block(blocks, MARKDOWN_TABLE, "", NULL);
    open->rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
  }
  add_row(open, line);
  return open;
}

/* `open` is the block that a line may continue, or NULL. Returns the one for the next line. */
static MarkdownBlock *read_line(GPtrArray *blocks, MarkdownBlock *open, const char *line) {
  const char *text = line + strspn(line, " ");
  int hashes = (int)strspn(line, "#"), bullet = bullet_length(text);
  g_autofree char *label = NULL, *target = NULL;
  if (open && open->kind == MARKDOWN_CODE) {
    if (g_str_has_prefix(text, "```"))
      return NULL;
    if (open->text->len)
      g_string_append_c(open->text, '\n');
    g_string_append(open->text, line + MIN(open->level, text - line));
  } else if (!*text) {
    open = NULL;
  } else if (g_str_has_prefix(text, "```")) {
    open = add_block(blocks, MARKDOWN_CODE, "", NULL);
    open->level = (int)(text - line);
  } else if (hashes && line[hashes] == ' ') {
    text = line + hashes + 1;
    add_block(blocks, MARKDOWN_HEADING, text, anchor_of(text))->level = hashes;
    open = NULL;
  } else if (*text == '!' && markdown_match_link(text + 1, &label, &target)) {
    add_block(blocks, MARKDOWN_PICTURE, label, g_steal_pointer(&target));
    open = NULL;
  } else if (*text == '|') {
    open = continue_table(blocks, open, text);
  } else if (bullet && (*text == '-' || !open || open->kind == MARKDOWN_ITEM)) {
    open = add_block(blocks, MARKDOWN_ITEM, text + bullet,
                     *text == '-' ? g_strdup("•") : g_strndup(text, bullet - 1));
    open->level = text > line;
  } else {
    gboolean is_quoted = g_str_has_prefix(text, "> ");
    text += is_quoted ? 2 : 0;
    if (open)
      g_string_append_printf(open->text, " %s", text);
    else
      open = add_block(blocks, is_quoted ? MARKDOWN_QUOTATION : MARKDOWN_PARAGRAPH, text, NULL);
  }
  return open;
}

GPtrArray *markdown_read(const char *text) {
  GPtrArray *blocks = g_ptr_array_new_with_free_func(block_free);
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  MarkdownBlock *open = NULL;
  for (char **line = lines; *line; line++)
    open = read_line(blocks, open, *line);
  return blocks;
}

static void append_escaped(GString *markup, const char *text, gssize length) {
  g_autofree char *escaped = g_markup_escape_text(text, length);
  g_string_append(markup, escaped);
}

/* If `text` begins with a run between two `fence`s, appends it inside `tag` and returns its length
 * with the fences. */
static int append_fenced(GString *markup, const char *text, const char *fence, const char *tag) {
  int width = (int)strlen(fence);
  const char *end = g_str_has_prefix(text, fence) ? strstr(text + width, fence) : NULL;
  if (!end)
    return 0;
  g_autofree char *run = g_strndup(text + width, end - text - width);
  g_autofree char *inner = *fence == '`' ? g_markup_escape_text(run, -1) : markdown_to_markup(run);
  g_string_append_printf(markup, "<%s>%s</%s>", tag, inner, tag);
  return (int)(end - text) + width;
}

static int append_link(GString *markup, const char *text) {
  g_autofree char *label = NULL, *target = NULL;
  int length = markdown_match_link(text, &label, &target);
  if (length) {
    g_autofree char *inner = markdown_to_markup(label);
    g_string_append(markup, "<a href=\"");
    append_escaped(markup, target, -1);
    g_string_append_printf(markup, "\">%s</a>", inner);
  }
  return length;
}

char *markdown_to_markup(const char *text) {
  static const char *const fences[][2] = {{"`", "tt"}, {"**", "b"}, {"*", "i"}};
  GString *markup = g_string_new(NULL);
  while (*text) {
    int length = append_link(markup, text);
    for (gsize i = 0; !length && i < G_N_ELEMENTS(fences); i++)
      length = append_fenced(markup, text, fences[i][0], fences[i][1]);
    if (!length) {
      text += *text == '\\' && g_ascii_ispunct(text[1]);
      length = 1 + (int)strcspn(text + 1, "[`*\\");
      append_escaped(markup, text, length);
    }
    text += length;
  }
  return g_string_free(markup, FALSE);
}
