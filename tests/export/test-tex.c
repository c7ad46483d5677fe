/* TikZ and `tabular` compiled by LaTeX with only the packages that their heads name, and read
 * back from the PDF. */
#include <glib/gstdio.h>

#include "base/language.h"
#include "export/files.h"
#include "export/readers.h"
#include "export/subjects.h"
#include "support/fixtures.h"

#define NEED_PREFIX "%   "

/* Files that one run of LaTeX sets, each on a new page. */
typedef struct {
  GString *preamble, *body;
  const char *engine;
  gboolean is_slides;
} Article;

static Article *article_new(void) {
  Article *article = g_new(Article, 1);
  *article = (Article){g_string_new(NULL), g_string_new(NULL), "pdflatex"};
  return article;
}

static void article_free(Article *article) {
  g_string_free(article->preamble, TRUE);
  g_string_free(article->body, TRUE);
  g_free(article);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Article, article_free)

static void article_add(Article *article, const Printout *printout, Format format) {
  g_autofree char *tex = file_text(printout, format);
  for (const char *line = tex; *line == '%'; line = strchr(line, '\n') + 1) {
    g_autofree char *comment = g_strndup(line, strcspn(line, "\n") + 1);
    if (g_str_has_prefix(comment, NEED_PREFIX) &&
        !strstr(article->preamble->str, comment + strlen(NEED_PREFIX)))
      g_string_append(article->preamble, comment + strlen(NEED_PREFIX));
  }
  g_string_append_printf(
      article->body,
      article->is_slides ? "\\begin{frame}\n%s\\end{frame}\n" : "\\noindent\n%s\\clearpage\n", tex);
}

static void remove_folder(const char *folder) {
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  for (const char *name; (name = g_dir_read_name(dir));) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_assert_no_errno(g_remove(path));
  }
  g_assert_no_errno(g_rmdir(folder));
}

static Pdf *article_compile(const Article *article) {
  g_autofree char *folder = g_dir_make_tmp("sarrus-XXXXXX", NULL);
  g_autofree char *source = g_build_filename(folder, "article.tex", NULL);
  g_autofree char *tex = g_strdup_printf("\\documentclass{%s}\n%s\\pagestyle{empty}\n"
                                         "\\tracinglostchars=3\n"
                                         "\\begin{document}\n%s\\end{document}\n",
                                         article->is_slides ? "beamer" : "article",
                                         article->preamble->str, article->body->str);
  g_assert_true(g_file_set_contents(source, tex, -1, NULL));
  g_autofree char *line =
      g_strconcat(article->engine,
                  " -interaction=nonstopmode -halt-on-error -no-shell-escape article.tex", NULL);
  g_auto(GStrv) command = g_strsplit(line, " ", -1);
  g_autofree char *log = NULL;
  int status = 0;
  g_assert_true(g_spawn_sync(folder, command, NULL,
                             G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, &log,
                             NULL, &status, NULL));
  if (status != 0)
    g_error("%s refused %s:\n%s", article->engine, source, log);
  g_autoptr(GFile) file = g_file_new_build_filename(folder, "article.pdf", NULL);
  g_autoptr(GBytes) bytes = g_file_load_bytes(file, NULL, NULL, NULL);
  remove_folder(folder);
  return pdf_open(bytes);
}

/* Whether the test is skipped. */
static gboolean lacks(const char *engine, const char *extra_file) {
  const char *const files[] = {"tikz.sty", "t2aenc.def", extra_file};
  g_autofree char *program = g_find_program_in_path(engine);
  gboolean found = program != NULL;
  for (gsize i = 0; found && i < G_N_ELEMENTS(files); i++) {
    g_autofree char *command = g_strconcat("kpsewhich ", files[i], NULL), *path = NULL;
    found = g_spawn_command_line_sync(command, &path, NULL, NULL, NULL) && *path;
  }
  if (!found)
    g_test_skip_printf("%s with TikZ, Cyrillic and %s is missing", engine, extra_file);
  return !found;
}

static gboolean lacks_tex(void) {
  return lacks("pdflatex", "geometry.sty");
}

static void add_label_and_cell(Article *article, const char *text) {
  g_autoptr(Printout) printout = printout_saying("A title\n\\undefined", text);
  printout->table = plain_table_new();
  plain_table_add_column(printout->table, "Heading", ALIGN_LEFT);
  plain_table_add_cell(printout->table, text);
  plain_table_add_cell(printout->table, "[1] *");
  plain_table_add_cell(printout->table, "* [1]");
  article_add(article, printout, FORMAT_TIKZ);
  article_add(article, printout, FORMAT_TABULAR);
}

static void test_text_stays_text(void) {
  if (lacks_tex())
    return;
  g_autoptr(Article) article = article_new();
  add_label_and_cell(article, RISKY_TEXT " -- −7");
  g_assert_null(strstr(article->preamble->str, "fontenc"));
  g_autoptr(Pdf) pdf = article_compile(article);
  g_assert_cmpint(poppler_document_get_n_pages(pdf), ==, 2);
  for (int i = 0; i < 2; i++) {
    g_autoptr(PdfPage) page = poppler_document_get_page(pdf, i);
    g_autofree char *text = poppler_page_get_text(page);
    g_auto(GStrv) parts = g_strsplit("=1<2 & 5% \\end{x} c #d -- −7", " ", -1);
    for (guint j = 0; parts[j]; j++)
      assert_contains(text, parts[j]);
  }
}

static gboolean lacks_unicode_fonts(void) {
  g_autofree char *found = NULL;
  if (g_spawn_command_line_sync("fc-list 'CMU Serif'", &found, NULL, NULL, NULL) && *found)
    return lacks("lualatex", "luaotfload.sty");
  g_test_skip("The CMU fonts are missing");
  return TRUE;
}

/* `way` is an engine, with " beamer" after it to paste the files into frames. */
static void test_russian(gconstpointer way) {
  g_auto(GStrv) words = g_strsplit(way, " ", 2);
  if (lacks(words[0], "beamer.cls") || (g_str_equal(words[0], "lualatex") && lacks_unicode_fonts()))
    return;
  g_autoptr(Article) article = article_new();
  article->engine = words[0];
  article->is_slides = words[1] != NULL;
  add_label_and_cell(article, "Выигрыш «ходом» #1 & 5%");
  g_autoptr(Pdf) pdf = article_compile(article);
  g_assert_cmpint(poppler_document_get_n_pages(pdf), ==, 2);
  for (int i = 0; i < 2; i++) {
    g_autoptr(PdfPage) page = poppler_document_get_page(pdf, i);
    g_autofree char *text = poppler_page_get_text(page);
    assert_contains(text, "#1 & 5%");
    /* pdflatex may draw these from bitmaps, which cannot be read back; it stops at a lost one. */
    if (g_str_equal(words[0], "lualatex"))
      assert_contains(text, "Выигрыш «ходом»");
  }
}

/* TeX itself compares each table with the width that was asked for. */
static void test_tabular_keeps_its_width(void) {
  if (lacks_tex())
    return;
  g_autoptr(Article) article = article_new();
  PrintOptions options = subject_options(export_kind_find("table", NULL), FORMAT_TABULAR);
  options.width = 55;
  for (guint i = 0; subject_of_entry(i); i++) {
    g_autoptr(PrintJob) job = subject_job(subject_of_entry(i), 1);
    options.language = language_find(i % 2 ? "en" : "ru");
    g_autoptr(Printout) printout = subject_draw(job, &options);
    g_autofree char *tex = file_text(printout, FORMAT_TABULAR);
    article_add(article, printout, FORMAT_TABULAR);
    g_string_append_printf(
        article->body, "\\setbox2\\hbox{%%\n%s}\\ifdim\\wd2>55.1mm \\errmessage{Too wide}\\fi\n",
        tex);
  }
  g_autoptr(Pdf) pdf = article_compile(article);
}

/* Each block in a run of its own, so that each must name the encoding that it needs. */
static void test_every_character(void) {
  static const gunichar blocks[][2] = {
      {0x1, 0x7f}, {0x80, 0x17f}, {0x391, 0x4ff}, {0x2000, 0x2300}};
  if (lacks_tex())
    return;
  for (gsize i = 0; i < G_N_ELEMENTS(blocks); i++) {
    g_autoptr(GString) text = g_string_new("□△○●★✓✕✗连 ");
    for (gunichar character = blocks[i][0]; character <= blocks[i][1]; character++)
      g_string_append_c(g_string_append_unichar(text, character), ' ');
    g_autoptr(Printout) printout = printout_new("Characters");
    printout->table = plain_table_new();
    plain_table_add_column(printout->table, "Heading", ALIGN_LEFT);
    plain_table_add_cell(printout->table, text->str);
    g_autoptr(Article) article = article_new();
    article_add(article, printout, FORMAT_TABULAR);
    g_autoptr(Pdf) pdf = article_compile(article);
    g_autofree char *read = pdf_text(pdf);
    assert_contains(read, "U+8FDE");
  }
}

/* Every game by turns in English and Russian. */
static void test_kind(gconstpointer kind) {
  if (lacks_tex())
    return;
  g_autoptr(Article) article = article_new();
  PrintOptions options = subject_options(kind, FORMAT_TIKZ);
  guint n_pages = 0;
  options.values = options.caption = TRUE;
  for (guint i = 0; subject_of_entry(i); i++) {
    g_autoptr(PrintJob) job = subject_job(subject_of_entry(i), 1);
    options.language = language_find(i % 2 ? "en" : "ru");
    g_autoptr(Printout) printout = subject_draw(job, &options);
    if (!printout)
      continue;
    article_add(article, printout, FORMAT_TIKZ);
    n_pages += printout->pages->len;
    if (export_kind_has_format(kind, FORMAT_TABULAR)) {
      article_add(article, printout, FORMAT_TABULAR);
      n_pages++;
    }
  }
  /* No sign of the program's own may fall back on its code. */
  g_assert_null(strstr(article->body->str, "[U+"));
  g_autoptr(Pdf) pdf = article_compile(article);
  /* A figure taller than the article's text leaves an empty page before it. */
  if (options.kind->is_figure)
    g_assert_cmpint(poppler_document_get_n_pages(pdf), >=, n_pages);
  else
    g_assert_cmpint(poppler_document_get_n_pages(pdf), ==, n_pages);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tex/text-stays-text", test_text_stays_text);
  g_test_add_func("/tex/every-character", test_every_character);
  g_test_add_func("/tex/tabular-keeps-its-width", test_tabular_keeps_its_width);
  g_test_add_data_func("/tex/russian/pdflatex", "pdflatex", test_russian);
  g_test_add_data_func("/tex/russian/lualatex", "lualatex", test_russian);
  g_test_add_data_func("/tex/russian/beamer", "pdflatex beamer", test_russian);
  for (guint i = 0; export_kind(i); i++) {
    g_autofree char *name = g_strconcat("/tex/kind/", export_kind(i)->name, NULL);
    g_test_add_data_func(name, export_kind(i), test_kind);
  }
  return g_test_run();
}
