/* The forms that other programs keep five in a row in. Most readers rewrite their file as SGF, line
 * for line, so that one reader judges the moves and the rule of them all. */
#pragma once

#include "record/formats.h"

extern const RecordForm playok_form, psq_form, rec_form, renlib_form, rif_form;

/* For their readers: appends a property to SGF text, unless `value` is NULL or empty. */
void five_add_property(GString *sgf, const char *id, const char *value);
/* Appends the move with this index, from 0. */
void five_add_move(GString *sgf, guint index, const char *cell);
/* Warns that the file leaves the rule open, unless the person has named it. */
void five_warn_of_rule(Collection *collection, const ReadOptions *options);
