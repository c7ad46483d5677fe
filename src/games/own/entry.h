/* Games that people write themselves. */
#pragma once

#include "export/entry.h"

extern const GameEntry own_entry;
