/* How the window edits a person's own game. */
#pragma once

#include "export/rules-editor.h"

extern const RulesEditor own_editor;
