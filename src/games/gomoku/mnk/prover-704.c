#define CELL_WORDS 11
#include "games/gomoku/mnk/kernel-prover.h"

const MnkProverClass mnk_prover_704 = {prover_new, prover_free, prover_ask, prover_suggest};
