/* The layers that ai/net/layers.py describes, for one set of lanes. paths.h includes this file
   once for each, with PATH(name) and TARGET defined. */

#define PARTS (WIDTH / 16)
#define EACH(part, count) for (int part = 0; part < (count); part++)

TARGET static inline void PATH(gather)(
    PATH(lanes) *sum, int parts, const int16_t *start, const int16_t *table,
    const int16_t *rows, const int *ends
) {
    EACH(part, parts) sum[part] = PATH(load)(start + 16 * part);
    for (int fact = ends[0]; fact < ends[1]; fact++) {
        const int16_t *row = table + (size_t)(uint16_t)rows[fact] * 16 * parts;
        EACH(part, parts) sum[part] = PATH(add)(sum[part], PATH(load)(row + 16 * part));
    }
}

TARGET static inline void PATH(embed)(
    int16_t *out, const int16_t *start, const int16_t *table, const int16_t *rows, const int *ends
) {
    PATH(lanes) sum[PARTS];
    PATH(gather)(sum, PARTS, start, table, rows, ends);
    EACH(part, PARTS) PATH(store)(out + 16 * part, sum[part]);
}

TARGET static inline void PATH(pool)(
    int16_t *out, const int16_t *bias, const int16_t *table, const int16_t *rows, const int *ends,
    int bags
) {
    static const int16_t zeros[16] = {0};
    PATH(lanes) pool[PARTS], sum[PARTS];
    EACH(part, PARTS) pool[part] = PATH(load)(zeros);
    EACH(bag, bags) {
        PATH(gather)(sum, PARTS, bias, table, rows, ends + bag);
        EACH(part, PARTS) pool[part] = PATH(add_saturating)(pool[part], PATH(relu)(sum[part]));
    }
    EACH(part, PARTS) PATH(store)(out + 16 * part, pool[part]);
}

TARGET static inline void PATH(dense)(
    int16_t *out, const int16_t *start, const int16_t *matrix, const int16_t *in
) {
    PATH(sums) sums[2 * PARTS];
    EACH(part, 2 * PARTS) sums[part] = PATH(no_sums)();
    for (int unit = 0; unit < WIDTH; unit += 2) {
        PATH(lanes) pair = PATH(repeat_pair)(in + unit);
        EACH(part, 2 * PARTS) {
            PATH(lanes) weights = PATH(load)(matrix + unit * WIDTH + 16 * part);
            sums[part] = PATH(multiply_add)(sums[part], pair, weights);
        }
    }
    EACH(part, PARTS) {
        PATH(lanes) product = PATH(narrow)(sums[2 * part], sums[2 * part + 1]);
        PATH(store)(out + 16 * part, PATH(add_saturating)(product, PATH(load)(start + 16 * part)));
    }
}

TARGET static inline int32_t PATH(dot)(const int16_t *one, const int16_t *other) {
    PATH(sums) sums = PATH(no_sums)();
    EACH(part, PARTS) {
        sums = PATH(multiply_add)(sums, PATH(load)(one + 16 * part), PATH(load)(other + 16 * part));
    }
    return PATH(total)(sums);
}

TARGET static inline void PATH(activate)(int16_t *units) {
    int16_t coarse[WIDTH];
    EACH(unit, WIDTH) coarse[unit] = (int16_t)(units[unit] >> COARSE_BITS);
    double squares = (double)PATH(dot)(coarse, coarse) * (1 << 2 * COARSE_BITS);
    int32_t factor = (int32_t)((ONE << FACTOR_BITS) / sqrt(squares / WIDTH + EPSILON * ONE * ONE));
    EACH(unit, WIDTH) {
        units[unit] = (int16_t)((units[unit] > 0 ? units[unit] : 0) * factor >> FACTOR_BITS);
    }
}

TARGET static inline void PATH(add_share)(int16_t *out, const int16_t *in, int shares) {
    int32_t factor = (1 << FACTOR_BITS) / shares;
    EACH(unit, WIDTH) out[unit] = (int16_t)(out[unit] + (in[unit] * factor >> FACTOR_BITS));
}

TARGET static inline void PATH(score)(
    int *scores, const int16_t *gate, const int16_t *table, const int16_t *rows, const int *ends,
    int bags
) {
    PATH(lanes) sum[PARTS / 2];
    EACH(bag, bags) {
        PATH(sums) sums = PATH(no_sums)();
        PATH(gather)(sum, PARTS / 2, gate, table, rows, ends + bag);
        EACH(part, PARTS / 2) {
            PATH(lanes) gain = PATH(load)(gate + WIDTH / 2 + 16 * part);
            sums = PATH(multiply_add)(sums, PATH(relu)(sum[part]), gain);
        }
        scores[bag] = PATH(total)(sums);
    }
}

#undef PARTS
#undef EACH
