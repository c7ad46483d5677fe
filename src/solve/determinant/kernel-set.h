/* Defines every kernel, for whichever processor the including file has chosen. */
#pragma once

#include "solve/determinant/kernel-bounds.h"
#include "solve/determinant/kernel-endgame.h"
#include "solve/determinant/kernel-ranking.h"

static const Kernels kernel_set = {
    .rank = rank_steps,
    .best = best_step,
    .worst = worst_step,
    .sure_wins = sure_wins,
    .endgame_wins = endgame_wins,
};
