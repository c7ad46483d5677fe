#include "app/report/report-advice.h"

#include "base/i18n.h"
#include "export/values.h"

static const char *title_of_word(const ExportOption *option, const char *text) {
  for (const OptionWord *word = option->words; word && word->word; word++)
    if (g_strcmp0(word->word, text) == 0)
      return _(word->title);
  return NULL;
}

static gboolean name_control(const GMatchInfo *match, GString *out, gpointer data) {
  g_autofree char *whole = g_match_info_fetch(match, 0);
  g_autofree char *flag = g_match_info_fetch_named(match, "flag");
  g_autofree char *next = g_match_info_fetch_named(match, "next");
  const ExportOption *option = export_option_find(flag);
  if (!option) {
    g_string_append(out, whole);
    return FALSE;
  }
  const char *choice = title_of_word(option, next);
  g_autofree char *name = g_strjoin(": ", _(option->title), choice, NULL);
  g_string_append_printf(out, C_("name of a control", "“%s”"), name);
  if (!choice && next && *next)
    g_string_append_printf(out, " %s", next);
  return FALSE;
}

char *report_advice(const char *message) {
  g_autoptr(GRegex) flags =
      g_regex_new("[“«]?--(?<flag>[a-z][a-z-]*)( (?<next>[a-z]+))?[”»]?", 0, 0, NULL);
  g_autofree char *text = g_utf8_make_valid(message, -1);
  return g_regex_replace_eval(flags, text, -1, 0, 0, name_control, NULL, NULL);
}
