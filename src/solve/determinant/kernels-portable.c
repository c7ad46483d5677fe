#include "solve/determinant/kernels.h"

#include "solve/determinant/kernel-set.h"

const Kernels *kernels_portable(void) {
  return &kernel_set;
}
