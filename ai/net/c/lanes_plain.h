/* Sixteen 16-bit lanes and eight 32-bit sums, in plain C. The other sets of lanes must give the
   same integers, also where a sum wraps round. */

typedef struct { int16_t at[16]; } plain_lanes;
typedef struct { uint32_t at[8]; } plain_sums;

static inline plain_lanes plain_load(const int16_t *from) {
    plain_lanes loaded;
    memcpy(loaded.at, from, sizeof(loaded));
    return loaded;
}

static inline void plain_store(int16_t *to, plain_lanes lanes) {
    memcpy(to, lanes.at, sizeof(lanes));
}

static inline plain_lanes plain_repeat_pair(const int16_t *pair) {
    plain_lanes repeated;
    for (int lane = 0; lane < 16; lane++) repeated.at[lane] = pair[lane % 2];
    return repeated;
}

static inline plain_lanes plain_add(plain_lanes one, plain_lanes other) {
    for (int lane = 0; lane < 16; lane++) one.at[lane] = (int16_t)(one.at[lane] + other.at[lane]);
    return one;
}

static inline plain_lanes plain_add_saturating(plain_lanes one, plain_lanes other) {
    for (int lane = 0; lane < 16; lane++) one.at[lane] = saturated(one.at[lane] + other.at[lane]);
    return one;
}

static inline plain_lanes plain_relu(plain_lanes lanes) {
    for (int lane = 0; lane < 16; lane++) lanes.at[lane] = lanes.at[lane] > 0 ? lanes.at[lane] : 0;
    return lanes;
}

static inline plain_sums plain_no_sums(void) {
    plain_sums zeros = {{0}};
    return zeros;
}

/* Each sum gains the products of two neighbouring lanes. */
static inline plain_sums plain_multiply_add(plain_sums sums, plain_lanes one, plain_lanes other) {
    for (int sum = 0; sum < 8; sum++) {
        sums.at[sum] += (uint32_t)(one.at[2 * sum] * other.at[2 * sum]);
        sums.at[sum] += (uint32_t)(one.at[2 * sum + 1] * other.at[2 * sum + 1]);
    }
    return sums;
}

/* The lanes of two sets of sums, shifted right and saturated. */
static inline plain_lanes plain_narrow(plain_sums low, plain_sums high) {
    plain_lanes narrowed;
    for (int sum = 0; sum < 8; sum++) {
        narrowed.at[sum] = saturated((int32_t)low.at[sum] >> MATRIX_BITS);
        narrowed.at[sum + 8] = saturated((int32_t)high.at[sum] >> MATRIX_BITS);
    }
    return narrowed;
}

static inline int32_t plain_total(plain_sums sums) {
    uint32_t total = 0;
    for (int sum = 0; sum < 8; sum++) total += sums.at[sum];
    return (int32_t)total;
}
