#define CELL_WORDS 4
#include "games/lines/engine/kernel-prover.h"

const MnkProverClass mnk_prover_256 = {prover_new, prover_free, prover_ask, prover_suggest};
