/* The C twin of run_layer in bag_layers.py, with a plain path and a vector path. */

#include "ai/net/c/paths.h"

#ifdef __GNUC__
typedef float floats __attribute__((vector_size(32), aligned(4), may_alias));
#else
typedef float floats;
#endif

#define CALL_ARRAYS 9

typedef struct {
    float *outputs;
    const float *inputs, *table;
    const int16_t *rows;
    const int *ends, *bags, *parents;
    float *input_gradients, *table_gradient;
    Py_ssize_t count;
    float revival;
} Call;

#define PATH(name) plain_##name
#define TARGET
#include "bag_layers.h"
#undef PATH
#undef TARGET

#define PATH(name) vector_##name
#define TARGET VECTOR_TARGET
#include "bag_layers.h"
#undef PATH
#undef TARGET

static inline int run_bag_layer(int layer, int backwards, double revival, PyObject *arrays) {
    Py_buffer at[CALL_ARRAYS];
    int held = 0, vector = has_vectors();
    void (*layers[])(Call, int) = {
        ON_PATH(vector, sum_layer), ON_PATH(vector, pool_layer), ON_PATH(vector, score_layer)};
    for (; held < CALL_ARRAYS; held++) {
        PyObject *array = PyTuple_GetItem(arrays, held);
        if (!array || PyObject_GetBuffer(array, &at[held], PyBUF_ND)) break;
    }
    if (held == CALL_ARRAYS) {
        Call call = {at[0].buf, at[1].buf, at[2].buf, at[3].buf, at[4].buf, at[5].buf, at[6].buf,
                     at[7].buf, at[8].buf, at[5].shape[0], (float)revival};
        Py_BEGIN_ALLOW_THREADS
        layers[layer](call, backwards);
        Py_END_ALLOW_THREADS
    }
    for (int index = 0; index < held; index++) PyBuffer_Release(&at[index]);
    return held == CALL_ARRAYS ? 0 : -1;
}
