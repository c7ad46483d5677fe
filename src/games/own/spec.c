#include "games/own/spec.h"

#include <string.h>

#define LINE_BREAK " | "

char *own_spec(const char *text) {
  g_autofree char *trimmed = g_strchomp(g_strdup(text));
  GString *spec = g_string_new("own:");
  for (const char *at = trimmed; *at; at++)
    if (*at == '\n')
      g_string_append(spec, LINE_BREAK);
    else if (strchr("|#\\", *at))
      g_string_append(spec, *at == '|' ? "\\p" : *at == '#' ? "\\h" : "\\\\");
    else
      g_string_append_c(spec, *at);
  return g_string_free(spec, FALSE);
}

char *own_spec_text(const char *spec) {
  const char *at = strchr(spec, ':');
  GString *text = g_string_new(NULL);
  for (at = at ? at + 1 : ""; *at; at++) {
    at += at[0] == ' ' && at[1] == '|';
    if (*at == '|') {
      g_string_append_c(text, '\n');
      at += at[1] == ' ';
    } else if (*at == '\\' && at[1] && strchr("ph\\", at[1])) {
      at++;
      g_string_append_c(text, *at == 'p' ? '|' : *at == 'h' ? '#' : '\\');
    } else {
      g_string_append_c(text, *at);
    }
  }
  g_autofree char *raw = g_string_free(g_string_append_c(text, '\n'), FALSE);
  return g_utf8_make_valid(raw, -1);
}
