/* A trial with all that it needs. Change its terms freely before use. */
#pragma once

#include "analysis/sage/handbook-file.h"
#include "analysis/sage/sage-wording.h"
#include "catalog/catalog.h"
#include "support/fixtures.h"

typedef Trial Rig;

/* The first player follows the built-in strategy `name`. */
Rig rig_new(const char *spec, const char *moves, const char *name);
void rig_clear(Rig *rig);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rig, rig_clear)

void rig_follow(Rig *rig, const Handbook *handbook);
Verification *rig_verify(const Rig *rig);

Handbook *read_handbook(const char *text, GError **error);

/* Compares "WON DRAWN LOST SILENT-POSITIONS". */
void assert_counts(const Verification *verification, const char *expected);
/* Takes `text`. */
void assert_says(char *text, const char *part);
