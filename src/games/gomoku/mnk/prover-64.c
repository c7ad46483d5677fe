#define CELL_WORDS 1
#include "games/gomoku/mnk/kernel-prover.h"

const MnkProverClass mnk_prover_64 = {prover_new, prover_free, prover_ask, prover_suggest};
