/* Writing SGF. record-file.h has the same for a whole collection. */
#pragma once

#include "record/record.h"

GBytes *record_to_sgf(const Record *record);
