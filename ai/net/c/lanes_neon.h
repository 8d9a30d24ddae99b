/* lanes_plain.h for arm64, on which every processor has NEON. */

#include <arm_neon.h>

#define VECTOR_NAME "NEON"
#define VECTOR_TARGET

static inline int has_vectors(void) { return 1; }

typedef struct { int16x8_t low, high; } vector_lanes;
typedef struct { int32x4_t low, high; } vector_sums;

static inline vector_lanes vector_load(const int16_t *from) {
    return (vector_lanes){vld1q_s16(from), vld1q_s16(from + 8)};
}

static inline void vector_store(int16_t *to, vector_lanes lanes) {
    vst1q_s16(to, lanes.low);
    vst1q_s16(to + 8, lanes.high);
}

static inline vector_lanes vector_repeat_pair(const int16_t *pair) {
    int32_t both;
    memcpy(&both, pair, sizeof(both));
    int16x8_t repeated = vreinterpretq_s16_s32(vdupq_n_s32(both));
    return (vector_lanes){repeated, repeated};
}

static inline vector_lanes vector_add(vector_lanes one, vector_lanes other) {
    return (vector_lanes){vaddq_s16(one.low, other.low), vaddq_s16(one.high, other.high)};
}

static inline vector_lanes vector_add_saturating(vector_lanes one, vector_lanes other) {
    return (vector_lanes){vqaddq_s16(one.low, other.low), vqaddq_s16(one.high, other.high)};
}

static inline vector_lanes vector_relu(vector_lanes lanes) {
    int16x8_t zeros = vdupq_n_s16(0);
    return (vector_lanes){vmaxq_s16(lanes.low, zeros), vmaxq_s16(lanes.high, zeros)};
}

static inline vector_sums vector_no_sums(void) {
    return (vector_sums){vdupq_n_s32(0), vdupq_n_s32(0)};
}

static inline int32x4_t paired_products(int16x8_t one, int16x8_t other) {
    int32x4_t low = vmull_s16(vget_low_s16(one), vget_low_s16(other));
    return vpaddq_s32(low, vmull_high_s16(one, other));
}

static inline vector_sums vector_multiply_add(
    vector_sums sums, vector_lanes one, vector_lanes other
) {
    return (vector_sums){
        vaddq_s32(sums.low, paired_products(one.low, other.low)),
        vaddq_s32(sums.high, paired_products(one.high, other.high))};
}

static inline int16x8_t narrowed_sums(vector_sums sums) {
    return vcombine_s16(vqshrn_n_s32(sums.low, MATRIX_BITS), vqshrn_n_s32(sums.high, MATRIX_BITS));
}

static inline vector_lanes vector_narrow(vector_sums low, vector_sums high) {
    return (vector_lanes){narrowed_sums(low), narrowed_sums(high)};
}

static inline int32_t vector_total(vector_sums sums) {
    return vaddvq_s32(vaddq_s32(sums.low, sums.high));
}
