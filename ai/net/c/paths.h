/* Every layer twice: as plain_NAME, which runs anywhere, and as vector_NAME, which may be called
   only if has_vectors(). The numbers are those of ai/net/sizes.py. */

#ifndef BELTMINER_PATHS_H
#define BELTMINER_PATHS_H

#include <math.h>
#include <stdint.h>
#include <string.h>

#define WIDTH 64
#define ONE 256
#define MATRIX_BITS 10
#define FACTOR_BITS 13
#define COARSE_BITS 3
#define EPSILON 0.0625

static inline int16_t saturated(int32_t number) {
    return (int16_t)(number > INT16_MAX ? INT16_MAX : number < INT16_MIN ? INT16_MIN : number);
}

#include "lanes_plain.h"
#define PATH(name) plain_##name
#define TARGET
#include "layers.h"
#undef PATH
#undef TARGET

#if defined(__aarch64__) || defined(_M_ARM64)
#include "lanes_neon.h"
#elif defined(__x86_64__) || defined(_M_X64)
#include "lanes_avx2.h"
#endif

#ifdef VECTOR_NAME
#define PATH(name) vector_##name
#define TARGET VECTOR_TARGET
#include "layers.h"
#undef PATH
#undef TARGET
#define ON_PATH(vector, name) ((vector) ? vector_##name : plain_##name)
#else
#define VECTOR_NAME ""
#define VECTOR_TARGET
#define has_vectors() 0
#define ON_PATH(vector, name) plain_##name
#endif

#endif
