#include "cli/frame/request.h"

#include <math.h>

#include "base/error.h"
#include "base/i18n.h"
#include "cli/frame/option-table.h"
#include "game/notation.h"

enum {
  DEFAULT_SECONDS = 60,
  MOST_THREADS = 256,
  OWN_MIB = 24, /* the code, the libraries, the fonts and the stacks */
  LEAST_MIB = 32,
  MOST_MIB = (int)MIN(G_MAXSIZE >> 20, 1 << 24),
};

gboolean request_read_number(const char *option, const char *text, int least, int most, int *number,
                             GError **error) {
  if (notation_read_number(text, number) && *number >= least && *number <= most)
    return TRUE;
  g_autofree char *shown = error_excerpt(text);
  return fail(error, SARRUS_ERROR_USAGE,
              _("“%s %s” is not allowed. Allowed for “%s”: a whole number from %d to %d."), option,
              shown, option, least, most);
}

static gboolean read_seconds(const char *text, double *seconds, GError **error) {
  g_autofree char *dotted = g_strdelimit(g_strdup(text), ",", '.');
  char *end = NULL;
  *seconds = g_ascii_strtod(dotted, &end);
  if (!*end && isfinite(*seconds) && *seconds > 0)
    return TRUE;
  g_autofree char *shown = error_excerpt(text);
  return fail(error, SARRUS_ERROR_USAGE,
              _("“--time %s” is not allowed. Allowed for “--time”: a number of seconds above "
                "zero, such as 10 or 0.5."),
              shown);
}

static gboolean read_limits(const TypedOptions *typed, EngineLimits *limits, GError **error) {
  int threads = 0, mib = 0;
  if (typed->threads &&
      !request_read_number("--threads", typed->threads, 1, MOST_THREADS, &threads, error))
    return FALSE;
  if (typed->memory &&
      !request_read_number("--memory", typed->memory, LEAST_MIB, MOST_MIB, &mib, error))
    return FALSE;
  *limits = engine_default_limits();
  if (threads)
    limits->threads = (guint)threads;
  if (mib)
    limits->memory = (gsize)(mib - OWN_MIB) << 20;
  return TRUE;
}

static gboolean read_options(Request *request, const TypedOptions *typed, GError **error) {
  request->json = typed->json;
  request->has_memory_limit = typed->memory != NULL;
  request->position = g_strdup(typed->position);
  request->set = g_strdupv(typed->set);
  request->moves = g_strdup(typed->moves);
  request->game_spec = g_strdup(typed->game_spec);
  request->encoding = g_strdup(typed->encoding);
  return (!typed->game ||
          request_read_number("--game", typed->game, 1, G_MAXINT, &request->game, error)) &&
         (!typed->ply ||
          request_read_number("--ply", typed->ply, 0, G_MAXINT, &request->ply, error)) &&
         (!typed->time || read_seconds(typed->time, &request->seconds, error)) &&
         read_limits(typed, &request->limits, error);
}

static gboolean read_operand(Request *request, const Command *command, char **operands,
                             GError **error) {
  if (*operands && g_str_equal(*operands, "--"))
    operands++;
  if (command->operand && !*operands)
    return fail(error, SARRUS_ERROR_USAGE, _("“%s” needs a %s. For example: sarrus-cli %s %s"),
                command->name, _(command->operand), command->name, command->example);
  if (command->operand)
    request->operand = g_strdup(*operands++);
  if (!*operands)
    return TRUE;
  g_autofree char *shown = error_excerpt(*operands);
  return fail(error, SARRUS_ERROR_USAGE,
              _("“%s” is one argument too many for “%s”. Quote a value that has spaces in it. "
                "For example: sarrus-cli %s %s"),
              shown, command->name, command->name, command->example);
}

Request *request_parse(const Command *command, char **arguments, GError **error) {
  g_auto(TypedOptions) typed = {0};
  g_autofree GOptionEntry *table = option_table_new(command, &typed);
  g_autoptr(GOptionContext) context = g_option_context_new(NULL);
  g_option_context_set_help_enabled(context, FALSE);
  g_option_context_add_main_entries(context, table, NULL);
  g_auto(GStrv) rest = g_strdupv(arguments);
  g_autoptr(Request) request = g_new(Request, 1);
  *request = (Request){.ply = PLY_LAST,
                       .needs_file = !(command->shared & (TAKES_SOURCE | TAKES_GAME)),
                       .seconds = DEFAULT_SECONDS};
  if (!option_table_check(table, arguments, error) ||
      !g_option_context_parse_strv(context, &rest, error) ||
      !read_options(request, &typed, error) || !read_operand(request, command, rest + 1, error))
    return NULL;
  return g_steal_pointer(&request);
}

void request_free(Request *request) {
  g_free(request->operand);
  g_free(request->position);
  g_free(request->moves);
  g_strfreev(request->set);
  g_free(request->game_spec);
  g_free(request->encoding);
  g_free(request);
}
