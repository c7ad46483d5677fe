/* Every kind of export of every game, under each choice of content, read back as other programs
 * read it. A new kind, game or option joins by being listed in the catalog. */
#include <locale.h>

#include "base/language.h"
#include "catalog/catalog.h"
#include "export/files.h"
#include "export/readers.h"
#include "export/subjects.h"
#include "export/values.h"

enum { COLUMN_WIDTH = 40, TEXT_WIDTH = 120 };
/* In points. */
#define LEAST_TYPE 4.5
#define LEAST_LINE 0.2
/* In millimetres: how far a figure's ink may stay from its edge, and a page's must. */
#define CROP_SLACK 1.5
#define PRINTER_MARGIN 6

typedef struct {
  const ExportKind *kind;
  const Subject *subject;
} Case;

/* One run reports every fault of a figure, with the options that show it. */
static void G_GNUC_PRINTF(2, 3) fault(const PrintOptions *options, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *what = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autoptr(GString) flags = g_string_new(NULL);
  PrintOptions usual = export_default_options(options->kind);
  for (guint i = 0; export_option(i); i++) {
    g_autofree char *value = export_option_write(export_option(i), options);
    g_autofree char *fallback = export_option_write(export_option(i), &usual);
    if (!g_str_equal(value, fallback) && export_option_is_of(export_option(i), options->kind))
      g_string_append_printf(flags, " %s=%s", export_option(i)->flag, value);
  }
  g_test_message("Fault: %s;%s", what, flags->str);
  g_test_fail();
}

static const Shape *shape_at(const Scene *page, guint index) {
  return &g_array_index(page->shapes, Shape, index);
}

static void check_labels(const Scene *page, const PrintOptions *options) {
  g_autofree Rect *inks = g_new0(Rect, page->shapes->len);
  for (guint i = 0; i < page->shapes->len; i++) {
    const Shape *shape = shape_at(page, i);
    if (!shape->text)
      continue;
    inks[i] = shape_ink(page, shape);
    for (guint j = 0; j < i; j++)
      if (inks[i].width > 0 && inks[j].width > 0 && rect_overlaps(inks[i], inks[j]))
        fault(options, "“%s” overlaps “%s”", shape->text, shape_at(page, j)->text);
  }
}

static void check_legible(const Scene *page, const PrintOptions *options) {
  double least_type = G_MAXDOUBLE, least_line = G_MAXDOUBLE;
  const char *smallest = NULL;
  for (guint i = 0; i < page->shapes->len; i++) {
    const Shape *shape = shape_at(page, i);
    double size = shape->style.size;
    if (shape->text && shape->style.room > 0)
      size *= MIN(1, shape->style.room / text_width(page->face, shape->style, shape->text));
    if (shape->text && size < least_type) {
      least_type = size;
      smallest = shape->text;
    }
    if (shape->pen.stroke != INK_NONE)
      least_line = MIN(least_line, shape->pen.width);
  }
  if (least_type < LEAST_TYPE)
    fault(options, "“%s” is set in %.1f pt", smallest, least_type);
  if (least_line < LEAST_LINE)
    fault(options, "a line is %.2f pt thin", least_line);
}

/* In any one unit. */
static gboolean is_inside(Rect inner, Rect outer) {
  return inner.x >= outer.x && inner.y >= outer.y && rect_right(inner) <= rect_right(outer) &&
         rect_bottom(inner) <= rect_bottom(outer);
}

/* Figures of boards do, so that they line up. */
static gboolean keeps_width(const PrintOptions *options) {
  return g_strv_contains((const char *[]){"diagram", "sequence", NULL}, options->kind->name);
}

static void check_frame(const Scene *page, const PrintOptions *options) {
  gboolean is_figure = options->kind->is_figure;
  Rect ink = scene_ink(page), frame = page->frame;
  if (!is_inside(ink, rect_inset(frame, is_figure ? -0.01 : PRINTER_MARGIN * POINTS_PER_MM)))
    fault(options, "ink lies outside the page");
  if (keeps_width(options))
    ink = (Rect){0, ink.y, print_width(options), ink.height};
  if (is_figure && !is_inside(frame, rect_inset(ink, -CROP_SLACK * POINTS_PER_MM)))
    fault(options, "the figure is %.0f×%.0f pt, and its ink %.0f×%.0f", frame.width, frame.height,
          ink.width, ink.height);
  if (is_figure && frame.width > print_width(options) + 0.01)
    fault(options, "the figure is %.1f mm wide", frame.width / POINTS_PER_MM);
}

/* Names of moves are short or in capitals, so a longer Latin word has missed its translation. */
static void check_russian(const Scene *page, const PrintOptions *options) {
  g_autoptr(GRegex) english = g_regex_new("(?<!\\\\)\\b(?!Sarrus)[A-Za-z][a-z]{2,}", 0, 0, NULL);
  for (guint i = 0; i < page->shapes->len; i++)
    if (shape_at(page, i)->text && g_regex_match(english, shape_at(page, i)->text, 0, NULL))
      fault(options, "“%s” is not Russian", shape_at(page, i)->text);
}

static void check_scenes(const Printout *printout, const PrintOptions *options) {
  for (guint i = 0; i < printout->pages->len; i++) {
    check_labels(printout_page(printout, i), options);
    check_legible(printout_page(printout, i), options);
    check_frame(printout_page(printout, i), options);
    if (options->language == language_find("ru"))
      check_russian(printout_page(printout, i), options);
  }
}

/* poppler's search passes over a line that touches the top of the page, so that one is selected. */
static gboolean can_find(PdfPage *page, const char *word, Rect ink) {
  GList *found = poppler_page_find_text_with_options(page, word, POPPLER_FIND_CASE_SENSITIVE);
  if (found) {
    g_list_free_full(found, (GDestroyNotify)poppler_rectangle_free);
    return TRUE;
  }
  PopplerRectangle area = {ink.x, rect_centre(ink).y, rect_right(ink), rect_centre(ink).y + 0.1};
  g_autofree char *line = poppler_page_get_selected_text(page, POPPLER_SELECTION_LINE, &area);
  return strstr(line, word) != NULL;
}

/* Word by word, since poppler chooses its own order of reading. */
static void check_pdf_text(PdfPage *read, const Scene *page, const PrintOptions *options) {
  g_autoptr(GRegex) gaps = g_regex_new("[\\s\u00a0₀-₉]+", 0, 0, NULL);
  g_autoptr(GHashTable) sought = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < page->shapes->len; i++) {
    const char *text = shape_at(page, i)->text;
    g_auto(GStrv) words = g_regex_split(gaps, text ? text : "", 0);
    for (char **word = words; *word; word++) {
      if (!**word || !g_hash_table_add(sought, g_strdup(*word)))
        continue;
      if (!can_find(read, *word, shape_ink(page, shape_at(page, i))))
        fault(options, "“%s” cannot be found in the PDF", *word);
    }
  }
}

static void check_pdf(const Printout *printout, const PrintOptions *options) {
  g_autoptr(Pdf) pdf = pdf_of(printout);
  g_assert_cmpint(poppler_document_get_n_pages(pdf), ==, printout->pages->len);
  g_autofree char *title = poppler_document_get_title(pdf), *text = pdf_text(pdf);
  g_assert_cmpstr(title, ==, printout->title);
  if (*g_strstrip(text))
    assert_fonts_embedded(pdf);
  for (guint i = 0; i < printout->pages->len; i++) {
    g_autoptr(PdfPage) page = poppler_document_get_page(pdf, (int)i);
    Rect frame = printout_page(printout, i)->frame, size = {0};
    poppler_page_get_size(page, &size.width, &size.height);
    if (!options->kind->is_figure)
      frame = options->paper == PAPER_A4 ? (Rect){0, 0, 595.28, 841.89} : (Rect){0, 0, 612, 792};
    g_assert_cmpfloat_with_epsilon(size.width, frame.width, 0.01);
    g_assert_cmpfloat_with_epsilon(size.height, frame.height, 0.01);
    g_assert_null(poppler_page_get_image_mapping(page));
    check_pdf_text(page, printout_page(printout, i), options);
  }
}

static void check_svg(const Printout *printout, const PrintOptions *options) {
  double scale = options->kind->is_figure ? 3 : 1, pixel = 1 / scale;
  SvgMeasure svg = svg_measure(printout, scale);
  g_assert_cmpfloat(svg.ink.width, >, 0);
  if (!is_inside(svg.ink, rect_inset(svg.sheet, -pixel)))
    fault(options, "the SVG has ink outside its sheet");
  if (printout->pages->len == 1)
    g_assert_cmpfloat_with_epsilon(svg.sheet.width * POINTS_PER_MM,
                                   printout_page(printout, 0)->frame.width, 0.01);
  if (keeps_width(options))
    svg.ink = (Rect){0, svg.ink.y, options->width, svg.ink.height};
  if (options->kind->is_figure && !is_inside(svg.sheet, rect_inset(svg.ink, -CROP_SLACK - pixel)))
    fault(options, "the SVG is not cropped to its ink");
}

/* Returns whether it was drawn. */
static gboolean check(PrintJob *job, const PrintOptions *options) {
  g_autoptr(Printout) printout = subject_draw(job, options);
  if (!printout)
    return FALSE;
  check_scenes(printout, options);
  if (options->format == FORMAT_PDF)
    check_pdf(printout, options);
  if (options->format == FORMAT_SVG)
    check_svg(printout, options);
  if (export_kind_has_format(options->kind, FORMAT_CSV))
    g_assert_cmpuint(plain_table_n_rows(printout->table), >, 0);
  return TRUE;
}

/* Russian is the longer language, and sans the wider face. */
static PrintOptions crowded(PrintOptions options, int width) {
  for (guint i = 0; export_option(i); i++)
    if (export_option(i)->type == EXPORT_SWITCH && export_option(i)->section == SECTION_LAYERS)
      export_option_set(export_option(i), &options, TRUE);
  options.language = language_find("ru");
  options.paper = PAPER_LETTER;
  options.width = width;
  return options;
}

static void check_choices(PrintJob *job, const ExportOption *option, PrintOptions options) {
  int usual = export_option_get(option, &options);
  for (int i = 0; option->type == EXPORT_SWITCH ? i <= 1 : option->words[i].word != NULL; i++) {
    export_option_set(option, &options, i);
    if (i != usual)
      check(job, &options);
  }
}

static void test_read_back(gconstpointer data) {
  const Case *test = data;
  const ExportKind *kind = test->kind;
  g_autoptr(PrintJob) job = subject_job(test->subject, 1);
  PrintOptions usual = subject_options(kind, FORMAT_SVG);
  /* How far an open-ended search gets in a moment varies, and may leave a kind nothing to show. */
  if (!check(job, &usual) && !job->line->game->entry->engine->is_open_ended)
    fault(&usual, "it is refused");

  PrintOptions full = crowded(subject_options(kind, FORMAT_PDF), TEXT_WIDTH);
  check(job, &full);
  /* The scenes alone from here on: this format is not read back. */
  full.format = FORMAT_TIKZ;
  PrintOptions column = crowded(full, COLUMN_WIDTH);
  column.mono = TRUE;
  if (kind->is_figure)
    check(job, &column);

  usual.format = FORMAT_TIKZ;
  usual.face = TYPEFACE_SERIF;
  for (guint i = 0; export_option(i); i++) {
    const ExportOption *option = export_option(i);
    if (option->section == SECTION_CONTENT && option->type <= EXPORT_CHOICE &&
        export_option_applies(option, &usual, job->line->game))
      check_choices(job, option, usual);
  }
  if (export_kind_has_format(kind, FORMAT_CSV)) {
    job->handbook = handbook_from_record(job->record, PLAYER_FIRST);
    check_choices(job, export_option_find("table"), full);
  }
}

static void test_same_bytes(gconstpointer data) {
  const Case *test = data;
  g_autoptr(PrintJob) one = subject_job(test->subject, 1), many = subject_job(test->subject, 4);
  PrintOptions options = crowded(subject_options(test->kind, FORMAT_PDF), TEXT_WIDTH);
  g_autoptr(Printout) first = subject_draw(one, &options), second = subject_draw(many, &options);
  g_assert_true(first && second);
  g_autoptr(GBytes) first_bytes = file_bytes(first, FORMAT_PDF);
  g_autoptr(GBytes) second_bytes = file_bytes(second, FORMAT_PDF);
  g_assert_true(g_bytes_equal(first_bytes, second_bytes));
}

static char *tikz_of(PrintJob *job, const PrintOptions *options) {
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  /* How far such a search gets would differ between two drawings. */
  if (engine_is_open_ended(job->engine))
    monitor_stop(monitor);
  g_autoptr(Printout) printout = export_printout(job, options, monitor, NULL);
  return printout ? file_text(printout, FORMAT_TIKZ) : NULL;
}

/* A switch that is hidden changes nothing. Of the others, these show in any position. */
static void test_switches(gconstpointer data) {
  static const char *const always_seen[] = {"numbers", "coordinates", "stones", NULL};
  const Case *test = data;
  g_autoptr(PrintJob) job = subject_job(test->subject, 1);
  PrintOptions usual = subject_options(test->kind, FORMAT_TIKZ);
  usual.nodes = NODES_BOARDS;
  usual.tree = engine_is_open_ended(job->engine) ? TREE_GAME : TREE_RECORD;
  g_autofree char *before = tikz_of(job, &usual);
  for (guint i = 0; before && export_option(i); i++) {
    const ExportOption *option = export_option(i);
    gboolean applies = export_option_applies(option, &usual, job->line->game);
    if (option->type != EXPORT_SWITCH || !export_option_is_of(option, test->kind) ||
        (applies && !g_strv_contains(always_seen, option->flag)))
      continue;
    PrintOptions turned = usual;
    export_option_set(option, &turned, !option->fallback);
    g_autofree char *after = tikz_of(job, &turned);
    if (applies == (g_strcmp0(before, after) == 0))
      g_test_fail_printf("--%s is %s", option->flag,
                         applies ? "shown in vain" : "hidden, and acts");
  }
}

static void add_test(const char *path, Case test, GTestDataFunc function) {
  g_autofree char *name = g_strjoin("/", path, test.kind->name, test.subject->spec, NULL);
  g_test_add_data_func_full(name, g_memdup2(&test, sizeof test), function, g_free);
}

/* Whether no entry before it has its engine, and that engine finishes. */
static gboolean brings_an_engine(guint entry) {
  for (guint i = 0; i < entry; i++)
    if (catalog_entry(i)->engine == catalog_entry(entry)->engine)
      return FALSE;
  return !catalog_entry(entry)->engine->is_open_ended;
}

int main(int argc, char **argv) {
  setlocale(LC_CTYPE, "");
  g_test_init(&argc, &argv, NULL);
  g_test_set_nonfatal_assertions();
  for (guint kind = 0; export_kind(kind); kind++) {
    for (guint i = 0; subject_of_entry(i); i++)
      add_test("/switches", (Case){export_kind(kind), subject_of_entry(i)}, test_switches);
    for (guint i = 0; subject_variant(i); i++)
      add_test("/read-back", (Case){export_kind(kind), subject_variant(i)}, test_read_back);
    for (guint entry = 0; catalog_entry(entry); entry++) {
      Case test = {export_kind(kind), subject_of_entry(entry)};
      add_test("/read-back", test, test_read_back);
      if (brings_an_engine(entry))
        add_test("/same-bytes", test, test_same_bytes);
    }
  }
  return g_test_run();
}
