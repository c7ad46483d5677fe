/* The prover of five in a row: it proves wins and losses by threats, and says unknown otherwise.
 * Only with few empty cells left does it prove draws. docs/development/prover.md tells how it
 * works. */
#pragma once

#include "solve/engine.h"

extern const EngineClass gomoku_engine;
