#include "base/error.h"
#include "base/i18n.h"
#include "cli/source/given-marks.h"
#include "cli/source/source-save.h"

static char *typed_output;

static const GOptionEntry entries[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &typed_output,
     N_("The SGF file to write, or - for standard output"), N_("FILE")},
    GIVEN_MARKS_ENTRY,
    {NULL},
};

static gboolean convert(const Request *request, const char *output, GError **error) {
  if (!output)
    return fail(error, SARRUS_ERROR_USAGE, _("Name the file to write, as in “-o game.sgf”."));
  g_autoptr(Source) source = source_open_whole(request, error);
  if (!source || !given_marks_put(source, error))
    return FALSE;
  source_trim(source, request);
  return source_check_output(source, output, error) && source_save(source, output, error);
}

static ExitStatus run(const Request *request, GError **error) {
  g_autofree char *output = g_steal_pointer(&typed_output);
  return convert(request, output, error) ? STATUS_ANSWERED : STATUS_REFUSED;
}

const Command convert_command = {
    .name = "convert",
    .operand = N_("SOURCE"),
    .summary = N_("Save as SGF."),
    .example = "determinant --moves \"3_5 5_8 1_2\" -o game.sgf",
    .shared = TAKES_SOURCE,
    .options = entries,
    .run = run,
};
