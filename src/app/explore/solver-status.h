/* One line on what is proved, with the solver's progress and its Stop button. */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"

#define SARRUS_TYPE_SOLVER_STATUS (sarrus_solver_status_get_type())
G_DECLARE_FINAL_TYPE(SarrusSolverStatus, sarrus_solver_status, SARRUS, SOLVER_STATUS, AdwBin)

/* Call it once. The session must outlive the widget. */
void sarrus_solver_status_set_session(SarrusSolverStatus *self, SarrusSession *session);
