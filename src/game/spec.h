/* A game spec, NAME or NAME:key=value,key=value, checked against the options of its rules. */
#pragma once

#include "game/option.h"

typedef struct Spec Spec;

/* The NAME of a spec, in lower case. */
char *spec_name_of(const char *text);

/* `options` must outlive the spec. */
Spec *spec_parse(const char *text, const Option *options, GError **error);
void spec_free(Spec *spec);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Spec, spec_free)

/* The normal form: keys in the order of the options, and defaults left out. */
char *spec_to_string(const Spec *spec);

/* The value of a key, or else its default, which may be NULL. The key must be among the options. */
const char *spec_value(const Spec *spec, const char *key);
gboolean spec_is(const Spec *spec, const char *key, const char *word);
/* Whether the text gave the key, be it with its default. */
gboolean spec_states(const Spec *spec, const char *key);
/* `value` is in normal form. */
void spec_set(Spec *spec, const char *key, const char *value);
int spec_number(const Spec *spec, const char *key);
/* An array of int, empty if there is no value or the value is a word. */
GArray *spec_list(const Spec *spec, const char *key);
