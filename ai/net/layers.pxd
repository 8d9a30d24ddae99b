# The C twin of layers.py. tests/ai/net/test_layers.py holds the two together.

cdef extern from "ai/net/c/paths.h":
    """
    #define layers_instructions() PyUnicode_FromString(has_vectors() ? VECTOR_NAME : "")
    #define layers_fill(weights, memory) \\
        memcpy((weights), PyBytes_AsString(memory), PyBytes_Size(memory))
    #define layers_shorts(numbers, count) \\
        PyBytes_FromStringAndSize((const char *)(numbers), sizeof(short) * (count))
    #define layers_copy_part(out, weights, part) \\
        memcpy((out), (weights) + (part), sizeof(short) * WIDTH)
    #define layers_embed(vector, out, start, weights, table, rows, ends, bag) \\
        ON_PATH(vector, embed)(out, start, (weights) + (table), rows, (ends) + (bag))
    #define layers_pool(vector, out, bias, weights, table, rows, ends, first, last) \\
        ON_PATH(vector, pool)( \\
            out, bias, (weights) + (table), rows, (ends) + (first), (last) - (first))
    #define layers_dense(vector, out, start, weights, matrix, units) \\
        ON_PATH(vector, dense)(out, start, (weights) + (matrix), units)
    #define layers_dot(vector, one, other) ON_PATH(vector, dot)(one, other)
    #define layers_activate(vector, units) ON_PATH(vector, activate)(units)
    #define layers_add_share(vector, out, units, shares) \\
        ON_PATH(vector, add_share)(out, units, shares)
    #define layers_score(vector, scores, gate, weights, table, rows, ends, first, last) \\
        ON_PATH(vector, score)( \\
            (scores) + (first), gate, (weights) + (table), rows, (ends) + (first), (last) - (first))
    """
    str vector_instructions "layers_instructions"()
    void fill "layers_fill"(short *weights, bytes memory)
    bytes shorts "layers_shorts"(short *numbers, int count)
    void copy_part "layers_copy_part"(...) noexcept nogil
    void embed "layers_embed"(...) noexcept nogil
    void pool "layers_pool"(...) noexcept nogil
    void dense "layers_dense"(...) noexcept nogil
    int dot "layers_dot"(...) noexcept nogil
    void activate "layers_activate"(...) noexcept nogil
    void add_share "layers_add_share"(...) noexcept nogil
    void score "layers_score"(...) noexcept nogil
