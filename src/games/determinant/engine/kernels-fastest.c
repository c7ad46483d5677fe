#include "games/determinant/engine/kernels.h"

#ifdef __x86_64__

#include <immintrin.h>
#include <string.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,fma"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,fma")
#endif

#define LANES_AVX2
#include "games/determinant/engine/kernel-set.h"

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

const Kernels *kernels_fastest(void) {
  gboolean supported = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                       __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  return supported ? &kernel_set : kernels_portable();
}

#else

const Kernels *kernels_fastest(void) {
  return kernels_portable();
}

#endif
