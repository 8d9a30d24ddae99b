/* The layers of bag_layers.py, for one path. float_paths.h includes this file once for each. */

#define EACH(index, count) for (size_t index = 0; index < (size_t)(count); index++)
#define PARTS(width) ((width) * sizeof(float) / sizeof(floats))
#define HALF (WIDTH / 2)

TARGET static inline void PATH(gather_floats)(
    float *sum, size_t width, const float *start, const Call *call, size_t index
) {
    const int *ends = call->ends + call->bags[index];
    floats held[PARTS(WIDTH)];
    EACH(part, PARTS(width)) held[part] = ((const floats *)start)[part];
    for (int fact = ends[0]; fact < ends[1]; fact++) {
        const floats *row = (const floats *)(call->table + call->rows[fact] * width);
        EACH(part, PARTS(width)) held[part] += row[part];
    }
    EACH(part, PARTS(width)) ((floats *)sum)[part] = held[part];
}

TARGET static inline void PATH(scatter_floats)(
    const float *gradient, size_t width, const Call *call, size_t index
) {
    const int *ends = call->ends + call->bags[index];
    floats held[PARTS(WIDTH)];
    EACH(part, PARTS(width)) held[part] = ((const floats *)gradient)[part];
    for (int fact = ends[0], last = ends[1]; fact < last; fact++) {
        floats *row = (floats *)(call->table_gradient + call->rows[fact] * width);
        EACH(part, PARTS(width)) row[part] += held[part];
    }
}

TARGET static void PATH(sum_layer)(Call call, int backwards) {
    static const float zeros[WIDTH] = {0};
    EACH(index, call.count) {
        float *sum = call.outputs + index * WIDTH;
        if (backwards) PATH(scatter_floats)(sum, WIDTH, &call, index);
        else PATH(gather_floats)(sum, WIDTH, zeros, &call, index);
    }
}

TARGET static void PATH(pool_layer)(Call call, int backwards) {
    float units[WIDTH];
    EACH(index, call.count) {
        float *pool = call.outputs + (size_t)call.parents[index] * WIDTH;
        PATH(gather_floats)(units, WIDTH, call.inputs, &call, index);
        if (backwards) {
            EACH(unit, WIDTH) {
                float flow = pool[unit];
                units[unit] = units[unit] > 0 ? flow : 0;
            }
            EACH(unit, WIDTH) call.input_gradients[unit] += units[unit];
            PATH(scatter_floats)(units, WIDTH, &call, index);
        } else {
            EACH(unit, WIDTH) units[unit] = units[unit] > 0 ? units[unit] : 0;
            EACH(unit, WIDTH) pool[unit] += units[unit];
        }
    }
}

TARGET static void PATH(score_layer)(Call call, int backwards) {
    float units[HALF], gains[HALF];
    EACH(index, call.count) {
        size_t gate = (size_t)call.parents[index] * WIDTH;
        PATH(gather_floats)(units, HALF, call.inputs + gate, &call, index);
        EACH(unit, HALF) {
            float gain = call.inputs[gate + HALF + unit];
            gains[unit] = units[unit] > 0 ? gain : 0;
        }
        if (backwards) {
            float flow = call.outputs[index], *gradient = call.input_gradients + gate;
            EACH(unit, HALF) gains[unit] *= flow;
            EACH(unit, HALF) {
                float below = units[unit] < 0 ? units[unit] : 0;
                gains[unit] += call.revival * below;
                units[unit] -= below;
            }
            EACH(unit, HALF) gradient[unit] += gains[unit];
            EACH(unit, HALF) gradient[HALF + unit] += flow * units[unit];
            PATH(scatter_floats)(gains, HALF, &call, index);
        } else {
            float sums[8] = {0}, score = 0;
            EACH(part, HALF / 8) EACH(at, 8) sums[at] += units[8 * part + at] * gains[8 * part + at];
            EACH(at, 8) score += sums[at];
            call.outputs[index] = score;
        }
    }
}

#undef EACH
#undef PARTS
#undef HALF
