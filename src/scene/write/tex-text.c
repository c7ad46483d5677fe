#include "scene/write/tex-text.h"

#include <string.h>

#include "config.h"
#include "game/notation.h"
#include "scene/text.h"

/* Both the character and what stands for it are UTF-8. */
typedef struct {
  const char *character, *tex;
  TexEncoding encoding;
} Spelling;

// clang-format off
static const Spelling spellings[] = {
    {"#", "\\#"}, {"$", "\\$"}, {"%", "\\%"}, {"&", "\\&"}, {"_", "\\_"}, {"{", "\\{"},
    {"}", "\\}"}, {"\\", "\\textbackslash{}"}, {"~", "\\textasciitilde{}"},
    {"^", "\\textasciicircum{}"}, {"<", "\\textless{}"}, {">", "\\textgreater{}"},
    {"|", "\\textbar{}"}, {"`", "\\textasciigrave{}"}, {"\"", "\\texttt{\\char34}"},

    {"\u00a0", "~"}, {"\u2009", "\\,"}, {"\u202f", "\\,"}, {"\u2002", "\\enspace{}"},
    {"\u2003", "\\quad{}"}, {"\u2007", "\\enspace{}"}, {"‑", "-"}, {"–", "\\textendash{}"},
    {"—", "\\textemdash{}"}, {"‘", "{`}"}, {"’", "{'}"}, {"“", "{``}"}, {"”", "{''}"},
    {"„", "\\quotedblbase{}", TEX_T1}, {"«", "\\guillemotleft{}", TEX_T1},
    {"»", "\\guillemotright{}", TEX_T1}, {"…", "\\dots{}"}, {"№", "\\textnumero{}"},
    {"§", "\\S{}"}, {"©", "\\copyright{}"}, {"°", "$^\\circ$"}, {"†", "\\dag{}"},
    {"£", "\\pounds{}"}, {"€", "\\texteuro{}"}, {"¡", "{!`}"}, {"¿", "{?`}"},

    {"ß", "\\ss{}"}, {"æ", "\\ae{}"}, {"Æ", "\\AE{}"}, {"œ", "\\oe{}"}, {"Œ", "\\OE{}"},
    {"ø", "\\o{}"}, {"Ø", "\\O{}"}, {"ł", "\\l{}"}, {"Ł", "\\L{}"}, {"ı", "\\i{}"},

    {"−", "$-$"}, {"×", "$\\times$"}, {"·", "$\\cdot$"}, {"⋅", "$\\cdot$"}, {"÷", "$\\div$"},
    {"±", "$\\pm$"}, {"≈", "$\\approx$"}, {"≠", "$\\neq$"}, {"≤", "$\\leq$"}, {"≥", "$\\geq$"},
    {"≡", "$\\equiv$"}, {"≅", "$\\cong$"}, {"∼", "$\\sim$"}, {"∞", "$\\infty$"}, {"∈", "$\\in$"},
    {"√", "$\\surd$"}, {"✓", "$\\surd$"}, {"✕", "$\\times$"}, {"✗", "$\\times$"}, {"′", "$'$"},
    {"∑", "$\\Sigma$"}, {"∅", "$\\emptyset$"}, {"⊕", "$\\oplus$"}, {"∗", "$\\ast$"},
    {"½", "$\\frac12$"}, {"¼", "$\\frac14$"}, {"¾", "$\\frac34$"},
    {"→", "$\\rightarrow$"}, {"←", "$\\leftarrow$"}, {"↑", "$\\uparrow$"}, {"↓", "$\\downarrow$"},
    {"↔", "$\\leftrightarrow$"}, {"⇒", "$\\Rightarrow$"}, {"⇔", "$\\Leftrightarrow$"},
    {"↗", "$\\nearrow$"}, {"↘", "$\\searrow$"}, {"↙", "$\\swarrow$"}, {"↖", "$\\nwarrow$"},
    {"•", "$\\bullet$"}, {"●", "$\\bullet$"}, {"○", "$\\circ$"}, {"△", "$\\triangle$"},
    {"★", "$\\star$"}, {"□", "\\fbox{}"},

    {"α", "$\\alpha$"}, {"β", "$\\beta$"}, {"γ", "$\\gamma$"}, {"δ", "$\\delta$"},
    {"ε", "$\\varepsilon$"}, {"λ", "$\\lambda$"}, {"μ", "$\\mu$"}, {"π", "$\\pi$"},
    {"σ", "$\\sigma$"}, {"φ", "$\\varphi$"}, {"ω", "$\\omega$"}, {"Δ", "$\\Delta$"},
    {"Π", "$\\Pi$"}, {"Σ", "$\\Sigma$"}, {"Ω", "$\\Omega$"},
};

static const struct {
  gunichar mark;
  char command;
} accents[] = {
    {0x300, '`'}, {0x301, '\''}, {0x302, '^'}, {0x303, '~'}, {0x304, '='}, {0x306, 'u'},
    {0x307, '.'}, {0x308, '"'}, {0x30a, 'r'}, {0x30b, 'H'}, {0x30c, 'v'}, {0x327, 'c'},
    {0x328, 'k'},
};
// clang-format on

static const Spelling *find_spelling(gunichar character) {
  for (gsize i = 0; i < G_N_ELEMENTS(spellings) && !g_ascii_isalnum(MIN(character, 127)); i++)
    if (g_utf8_get_char(spellings[i].character) == character)
      return &spellings[i];
  return NULL;
}

/* The letters of the Slavic languages, which are those of T2A that LaTeX reads from UTF-8. */
static gboolean is_cyrillic(gunichar character) {
  return (character >= 0x400 && character <= 0x45f) || character == 0x490 || character == 0x491;
}

static gboolean append_accented(GString *out, gunichar character, TexEncoding *encoding) {
  gunichar letter = 0, mark = 0;
  if (!g_unichar_decompose(character, &letter, &mark) || letter > 127 || !g_ascii_isalpha(letter))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS(accents); i++)
    if (accents[i].mark == mark) {
      g_string_append_printf(out, "\\%c{%c}", accents[i].command, (char)letter);
      if (accents[i].command == 'k')
        *encoding = MAX(*encoding, TEX_T1);
      return TRUE;
    }
  return FALSE;
}

static void append_character(GString *out, gunichar character, TexEncoding *encoding) {
  const Spelling *spelling = find_spelling(character);
  GUnicodeType type = g_unichar_type(character);
  if (spelling) {
    g_string_append(out, spelling->tex);
    *encoding = MAX(*encoding, spelling->encoding);
  } else if (g_unichar_isspace(character) || type == G_UNICODE_CONTROL) {
    /* TeX would fold a second space into the first. */
    g_string_append(out, out->len && out->str[out->len - 1] == ' ' ? "\\ " : " ");
  } else if (character < 128) {
    g_string_append_c(out, (char)character);
  } else if (is_cyrillic(character)) {
    g_string_append_unichar(out, character);
    *encoding = TEX_T2A;
  } else if (type != G_UNICODE_FORMAT && type != G_UNICODE_NON_SPACING_MARK &&
             !append_accented(out, character, encoding)) {
    g_string_append_printf(out, "{[U+%04X]}", character);
  }
}

static int superscript_value(gunichar character) {
  static const char digits[] = "⁰¹²³⁴⁵⁶⁷⁸⁹";
  const char *found = character > 127 ? g_utf8_strchr(digits, -1, character) : NULL;
  return found ? (int)g_utf8_pointer_to_offset(digits, found) : -1;
}

/* Writes the run of raised or lowered digits at `*at`, if there is one, and steps over it. */
static gboolean append_digits(GString *out, const char **at, const char *command,
                              int (*value)(gunichar)) {
  if (value(g_utf8_get_char(*at)) < 0)
    return FALSE;
  g_string_append_printf(out, "\\%s{", command);
  for (; value(g_utf8_get_char(*at)) >= 0; *at = g_utf8_next_char(*at))
    g_string_append_c(out, (char)('0' + value(g_utf8_get_char(*at))));
  g_string_append_c(out, '}');
  return TRUE;
}

void tex_append_text(GString *out, const char *text, TexEncoding *encoding) {
  g_autofree char *valid = text_printable(text);
  g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
  for (const char *at = composed; *at;) {
    if (append_digits(out, &at, "textsubscript", notation_subscript_value) ||
        append_digits(out, &at, "textsuperscript", superscript_value))
      continue;
    append_character(out, g_utf8_get_char(at), encoding);
    /* These make a dash or a quotation mark when they are doubled. */
    if (at[0] == at[1] && strchr("-',", at[0]))
      g_string_append(out, "{}");
    at = g_utf8_next_char(at);
  }
}

gboolean tex_has_letter(const char *letter) {
  g_autoptr(GString) tex = g_string_new(NULL);
  TexEncoding encoding = TEX_ANY_ENCODING;
  tex_append_text(tex, letter, &encoding);
  return !g_str_has_prefix(tex->str, "{[U+") && !g_unichar_combining_class(g_utf8_get_char(letter));
}

/* The engines that read Unicode need a font that has the letters, and no encoding. */
static const char *const font_lines[] = {
    [TEX_ANY_ENCODING] = "",
    [TEX_T1] = "%   \\usepackage{iftex}\n"
               "%   \\ifpdftex\\usepackage[T1]{fontenc}\\fi\n",
    [TEX_T2A] = "%   \\usepackage{iftex}\n"
                "%   \\ifpdftex\\usepackage[T2A]{fontenc}\\else\\usepackage{fontspec}\\fi\n"
                "%   \\iftutex\\setmainfont{CMU Serif}\\setsansfont{CMU Sans Serif}\\fi\n",
};

void tex_append_head(GString *out, const char *title, TexEncoding encoding, const char *packages) {
  g_string_append_printf(
      out, "%% %s\n%% Made by Sarrus " APP_VERSION " for \\input. The preamble needs:\n%s%s", title,
      packages, font_lines[encoding]);
}
