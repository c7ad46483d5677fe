#include "games/determinant/engine/kernels.h"

#include "games/determinant/engine/kernel-set.h"

const Kernels *kernels_portable(void) {
  return &kernel_set;
}
