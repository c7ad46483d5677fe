#include <errno.h>
#include <glib/gstdio.h>
#include <locale.h>
#include <unistd.h>

#include "catalog/catalog.h"
#include "catalog/export.h"
#include "cli/source.h"
#include "cli/work.h"
#include "game/error.h"
#include "game/i18n.h"

static struct {
  char *kind, *output, *width, *font, *language;
  gboolean values, caption;
  BoardLook look;
} typed;

static const GOptionEntry entries[] = {
    {"kind", 0, 0, G_OPTION_ARG_FILENAME, &typed.kind,
     N_("What to draw: diagram (the default) or report"), N_("KIND")},
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &typed.output,
     N_("The file to write; its ending, .svg or .pdf, picks the format"), N_("FILE")},
    {"width", 0, 0, G_OPTION_ARG_FILENAME, &typed.width,
     N_("The width of a diagram in millimetres (default 80)"), N_("MM")},
    {"values", 0, 0, G_OPTION_ARG_NONE, &typed.values, N_("Show the values of moves on a diagram")},
    {"caption", 0, 0, G_OPTION_ARG_NONE, &typed.caption, N_("State the verdict under a diagram")},
    {"stones", 0, 0, G_OPTION_ARG_NONE, &typed.look.stones,
     N_("Five in a row: draw stones on lines")},
    {"numbers", 0, 0, G_OPTION_ARG_NONE, &typed.look.numbers,
     N_("Five in a row: number the moves")},
    {"threats", 0, 0, G_OPTION_ARG_NONE, &typed.look.threats,
     N_("Five in a row: show fours and open threes")},
    {"font", 0, 0, G_OPTION_ARG_FILENAME, &typed.font,
     N_("The typeface: sans (the default) or serif"), N_("FONT")},
    {"lang", 0, 0, G_OPTION_ARG_FILENAME, &typed.language,
     N_("The language: en or ru (default: that of the system)"), N_("LANGUAGE")},
    {NULL},
};

/* Which of two words an option was given, or -1. */
static int read_either(const char *option, const char *text, const char *first, const char *second,
                       GError **error) {
  if (g_ascii_strcasecmp(text, first) == 0)
    return 0;
  if (g_ascii_strcasecmp(text, second) == 0)
    return 1;
  g_autofree char *excerpt = error_excerpt(text);
  fail(error, SARRUS_ERROR_USAGE, _("%s must be %s or %s, not “%s”."), option, first, second,
       excerpt);
  return -1;
}

/* gettext ignores LANGUAGE in the C locale, and since glibc 2.39 in C.UTF-8 too, so any other
 * installed locale is borrowed for the messages if need be. */
static gboolean switch_messages(const char *language) {
  static const char *const locales[] = {"", "en_US.UTF-8", "ru_RU.UTF-8", "C.UTF-8"};
  static const char header[] = "";
  g_setenv("LANGUAGE", language, TRUE);
  for (guint i = 0; i < G_N_ELEMENTS(locales); i++)
    /* A catalogue translates the empty string into its header. English needs none. */
    if (setlocale(LC_MESSAGES, locales[i]) && *gettext(header))
      return TRUE;
  return g_str_equal(language, "en");
}

static gboolean use_language(GError **error) {
  if (!typed.language)
    return TRUE;
  if (read_either("--lang", typed.language, "en", "ru", error) < 0)
    return FALSE;
  g_autofree char *language = g_ascii_strdown(typed.language, -1);
  return switch_messages(language) ||
         fail(error, SARRUS_ERROR_USAGE,
              _("The translation “%s” cannot be loaded. It needs Sarrus's message catalogue and an "
                "installed locale, such as en_US.UTF-8."),
              language);
}

static gboolean read_figure_options(ExportOptions *options, GError **error) {
  const char *given = typed.width     ? "--width"
                      : typed.values  ? "--values"
                      : typed.caption ? "--caption"
                                      : NULL;
  if (given && !options->kind->is_figure)
    return fail(error, SARRUS_ERROR_USAGE, _("%s is for a diagram, and has no use with --kind %s."),
                given, options->kind->name);
  int width = (int)options->width;
  if (typed.width && !request_read_number("--width", typed.width, EXPORT_LEAST_WIDTH,
                                          EXPORT_MOST_WIDTH, &width, error))
    return FALSE;
  options->width = width;
  options->values = typed.values;
  options->caption = typed.caption;
  return TRUE;
}

static gboolean read_options(ExportOptions *options, GError **error) {
  if (typed.kind)
    options->kind = export_kind_find(typed.kind, error);
  if (!options->kind)
    return FALSE;
  int serif = typed.font ? read_either("--font", typed.font, "sans", "serif", error) : 0;
  if (serif < 0)
    return FALSE;
  options->face = serif ? TYPEFACE_SERIF : TYPEFACE_SANS;
  options->look = typed.look;
  if (!typed.output)
    return fail(error, SARRUS_ERROR_USAGE, _("Name the file to write, as in “-o figure.pdf”."));
  return format_from_name(typed.output, &options->format, error) &&
         read_figure_options(options, error);
}

/* Finds the usual causes of a failed write before any time is spent on solving. */
static gboolean check_writable(const char *path, GError **error) {
  g_autofree char *folder = g_path_get_dirname(path);
  const char *decisive = g_file_test(path, G_FILE_TEST_EXISTS) ? path : folder;
  int cause = g_file_test(path, G_FILE_TEST_IS_DIR) ? EISDIR : g_access(decisive, W_OK) ? errno : 0;
  g_autofree char *name = g_filename_display_name(path);
  return cause == 0 ||
         fail(error, SARRUS_ERROR_FILE, _("Cannot write “%s”: %s"), name, g_strerror(cause));
}

static Study *make_study(const Request *request, const Line *line, StudyDepth depth) {
  g_autoptr(Work) work = work_begin(request);
  g_autoptr(Engine) engine = catalog_engine_new(line->game, request->limits);
  return study_new(engine, line, depth, work_monitor(work));
}

static ExitStatus run(const Request *request, GError **error) {
  ExportOptions options = export_default_options();
  if (!use_language(error) || !read_options(&options, error) ||
      !check_writable(typed.output, error))
    return STATUS_REFUSED;
  g_autoptr(Line) line = source_read(request, error);
  if (!line)
    return STATUS_REFUSED;
  g_autoptr(Study) study = make_study(request, line, export_depth(&options));
  g_autoptr(Document) document = export_document(study, &options);
  /* The default GVfs would start a session bus for what is always a local path. */
  g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), typed.output);
  return document_save(document, options.format, file, error) ? STATUS_ANSWERED : STATUS_REFUSED;
}

const Command export_command = {
    .name = "export",
    .operand = N_("SOURCE"),
    .summary = N_("Draw a diagram or an analysis report, as SVG or PDF."),
    .example = "determinant --moves \"3_5 5_8 1_2\" --kind report -o game.pdf",
    .shared = TAKES_SOURCE | TAKES_SOLVER,
    .options = entries,
    .run = run,
};
