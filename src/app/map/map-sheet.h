/* The middle of the Map page: the map, the reason for the chosen start's label, and the two ways to
 * teach it. The signal "mode-changed" follows the beginning and the end of either.
 *
 * Actions: sheet.play; .steps, .forward and .back; .guess, .say-wins, .say-loses and .say-draws;
 * and .done. */
#pragma once

#include <adwaita.h>

#include "app/map/map-work.h"
#include "app/model/session.h"

#define SARRUS_TYPE_MAP_SHEET (sarrus_map_sheet_get_type())
G_DECLARE_FINAL_TYPE(SarrusMapSheet, sarrus_map_sheet, SARRUS, MAP_SHEET, AdwBin)

void sarrus_map_sheet_set_session(SarrusMapSheet *self, SarrusSession *session);
/* A lesson that is under way begins again on the new chart. */
void sarrus_map_sheet_set_chart(SarrusMapSheet *self, const Chart *chart);
/* These two mark starts of the present chart, as MapMarks says, unless secrets are kept. */
void sarrus_map_sheet_mark_found(SarrusMapSheet *self, GBytes *found, gboolean is_by_label);
void sarrus_map_sheet_mark_failure(SarrusMapSheet *self, int start);
/* Whether answers are hidden or a lesson is under way, so that nothing else may tell a label. */
gboolean sarrus_map_sheet_keeps_secrets(SarrusMapSheet *self);
