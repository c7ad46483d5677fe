/* Completes the keys of a RulesEditor at the start of a line, and its keywords after a key. */
#pragma once

#include <gtksourceview/gtksource.h>

#include "export/rules-editor.h"

void rules_completion_install(GtkSourceView *view, const RulesEditor *editor);
