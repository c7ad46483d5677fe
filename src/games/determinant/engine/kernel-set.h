/* Defines every kernel, for whichever processor the including file has chosen. */
#pragma once

#include "games/determinant/engine/kernel-bounds.h"
#include "games/determinant/engine/kernel-endgame.h"
#include "games/determinant/engine/kernel-ranking.h"

static const Kernels kernel_set = {
    .rank = rank_steps,
    .best = best_step,
    .worst = worst_step,
    .sure_wins = sure_wins,
    .endgame_wins = endgame_wins,
};
