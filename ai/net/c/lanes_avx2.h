/* lanes_plain.h for x86 processors with AVX2. Only these functions are compiled for it. */

#include <immintrin.h>

#define VECTOR_NAME "AVX2"

#ifdef _MSC_VER
#include <intrin.h>
#define VECTOR_TARGET

static inline int has_vectors(void) {
    const int system_saves_state = 1 << 27, avx2 = 1 << 5, wide_registers = 6;
    int info[4];
    __cpuid(info, 1);
    if (!(info[2] & system_saves_state)) return 0;
    if ((_xgetbv(0) & wide_registers) != wide_registers) return 0;
    __cpuidex(info, 7, 0);
    return (info[1] & avx2) != 0;
}
#else
#define VECTOR_TARGET __attribute__((target("avx2")))

static inline int has_vectors(void) { return __builtin_cpu_supports("avx2") != 0; }
#endif

typedef __m256i vector_lanes;
typedef __m256i vector_sums;

VECTOR_TARGET static inline __m256i vector_load(const int16_t *from) {
    return _mm256_loadu_si256((const __m256i *)from);
}

VECTOR_TARGET static inline void vector_store(int16_t *to, __m256i lanes) {
    _mm256_storeu_si256((__m256i *)to, lanes);
}

VECTOR_TARGET static inline __m256i vector_repeat_pair(const int16_t *pair) {
    int32_t both;
    memcpy(&both, pair, sizeof(both));
    return _mm256_set1_epi32(both);
}

#define vector_add _mm256_add_epi16
#define vector_add_saturating _mm256_adds_epi16
#define vector_no_sums _mm256_setzero_si256

VECTOR_TARGET static inline __m256i vector_relu(__m256i lanes) {
    return _mm256_max_epi16(lanes, _mm256_setzero_si256());
}

VECTOR_TARGET static inline __m256i vector_multiply_add(__m256i sums, __m256i one, __m256i other) {
    return _mm256_add_epi32(sums, _mm256_madd_epi16(one, other));
}

VECTOR_TARGET static inline __m256i vector_narrow(__m256i low, __m256i high) {
    __m256i interleaved = _mm256_packs_epi32(
        _mm256_srai_epi32(low, MATRIX_BITS), _mm256_srai_epi32(high, MATRIX_BITS));
    return _mm256_permute4x64_epi64(interleaved, _MM_SHUFFLE(3, 1, 2, 0));
}

VECTOR_TARGET static inline int32_t vector_total(__m256i sums) {
    __m128i four = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
    __m128i two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    return _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32(two, 1)));
}
