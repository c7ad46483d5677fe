#define CELL_WORDS 4
#include "games/gomoku/mnk/kernel-prover.h"

const MnkProverClass mnk_prover_256 = {prover_new, prover_free, prover_ask, prover_suggest};
