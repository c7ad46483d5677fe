/* The prover of five in a row, with the installed certificates before it. */
#pragma once

#include "solve/engine.h"

extern const EngineClass gomoku_book_engine;
