/* Vectors of eight lanes for the kernels, in the vector extension of GCC and clang. A comparison
 * gives -1 in the lanes where it holds, and a cast between the types keeps the bits. */
#pragma once

#include <glib.h>
#include <string.h>

/* Vectors pass only between static functions, so their calling convention binds nobody. */
#pragma GCC diagnostic ignored "-Wpsabi"

enum { LANES = 8 };

typedef gint32 Ints __attribute__((vector_size(32)));
typedef guint32 Bits __attribute__((vector_size(32)));
typedef float Floats __attribute__((vector_size(32)));

#define LANE_INDEX ((Ints){0, 1, 2, 3, 4, 5, 6, 7})

/* Unrolling a short loop keeps its arrays in registers. */
#define UNROLLED _Pragma("GCC unroll 16")
#define INLINED static inline __attribute__((always_inline))

INLINED Floats floats_of(float value) {
  return (Floats){value, value, value, value, value, value, value, value};
}

INLINED Bits bits_of(guint32 value) {
  return (Bits){0} + value;
}

INLINED Bits bits_load(const void *memory) {
  Bits bits;
  memcpy(&bits, memory, sizeof bits);
  return bits;
}

INLINED Bits bits_select(Ints condition, Bits yes, Bits no) {
  return ((Bits)condition & yes) | (~(Bits)condition & no);
}

INLINED Floats floats_select(Ints condition, Floats yes, Floats no) {
  return (Floats)bits_select(condition, (Bits)yes, (Bits)no);
}

#ifdef LANES_AVX2

INLINED Floats floats_min(Floats a, Floats b) {
  return _mm256_min_ps(a, b);
}

INLINED Floats floats_max(Floats a, Floats b) {
  return _mm256_max_ps(a, b);
}

/* a · b + c */
INLINED Floats floats_multiply_add(Floats a, Floats b, Floats c) {
  return _mm256_fmadd_ps(a, b, c);
}

INLINED Ints ints_min(Ints a, Ints b) {
  return (Ints)_mm256_min_epi32((__m256i)a, (__m256i)b);
}

INLINED Ints ints_max(Ints a, Ints b) {
  return (Ints)_mm256_max_epi32((__m256i)a, (__m256i)b);
}

INLINED Bits bits_max(Bits a, Bits b) {
  return (Bits)_mm256_max_epu32((__m256i)a, (__m256i)b);
}

#else

INLINED Floats floats_min(Floats a, Floats b) {
  for (int lane = 0; lane < LANES; lane++)
    a[lane] = MIN(a[lane], b[lane]);
  return a;
}

INLINED Floats floats_max(Floats a, Floats b) {
  for (int lane = 0; lane < LANES; lane++)
    a[lane] = MAX(a[lane], b[lane]);
  return a;
}

INLINED Floats floats_multiply_add(Floats a, Floats b, Floats c) {
  return a * b + c;
}

INLINED Ints ints_min(Ints a, Ints b) {
  for (int lane = 0; lane < LANES; lane++)
    a[lane] = MIN(a[lane], b[lane]);
  return a;
}

INLINED Ints ints_max(Ints a, Ints b) {
  for (int lane = 0; lane < LANES; lane++)
    a[lane] = MAX(a[lane], b[lane]);
  return a;
}

INLINED Bits bits_max(Bits a, Bits b) {
  for (int lane = 0; lane < LANES; lane++)
    a[lane] = MAX(a[lane], b[lane]);
  return a;
}

#endif

INLINED Bits bits_swap_halves(Bits bits) {
  return __builtin_shufflevector(bits, bits, 4, 5, 6, 7, 0, 1, 2, 3);
}

INLINED Bits bits_swap_pairs(Bits bits) {
  return __builtin_shufflevector(bits, bits, 2, 3, 0, 1, 6, 7, 4, 5);
}

INLINED guint32 bits_greatest(Bits bits) {
  bits = bits_max(bits, bits_swap_halves(bits));
  bits = bits_max(bits, bits_swap_pairs(bits));
  return MAX(bits[0], bits[1]);
}

INLINED guint32 bits_union(Bits bits) {
  bits |= bits_swap_halves(bits);
  bits |= bits_swap_pairs(bits);
  return bits[0] | bits[1];
}

/* All ones in the lanes whose top bit is set. */
INLINED Bits bits_spread_top(Bits bits) {
  return (Bits)((Ints)bits >> 31);
}
