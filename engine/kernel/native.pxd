# The C twin of native.py. tests/engine/test_native.py holds the two together.

from libc.math cimport sqrt
from libc.stdint cimport uint64_t

ctypedef uint64_t Word

cdef extern from *:
    """
    #include <string.h>
    #define native_assign(target, source) (*(target) = *(source))
    #define native_clear(item) memset((item), 0, sizeof(*(item)))
    #define native_dump(item) PyBytes_FromStringAndSize((const char *)(item), sizeof(*(item)))
    #define native_load(item, memory) native_fill((item), sizeof(*(item)), (memory))
    static inline int native_check(PyObject *memory, size_t size) {
        if (!PyBytes_Check(memory) || (size_t)PyBytes_Size(memory) != size) {
            PyErr_SetString(PyExc_ValueError, "the compiled code is stale: build it again");
            return -1;
        }
        return 0;
    }
    static inline int native_fill(void *item, size_t size, PyObject *memory) {
        if (native_check(memory, size)) return -1;
        memcpy(item, PyBytes_AsString(memory), size);
        return 0;
    }
    #define native_own_size(item) ((size_t)((char *)&(item)->kernel_components - (char *)(item)))
    #define native_dump_position(item) \\
        PyBytes_FromStringAndSize((const char *)(item), native_own_size(item))
    #define native_load_position(item, memory, components) native_fill_position( \\
        (item), native_own_size(item), sizeof(*(item)->kernel_components), (memory), (components))
    static inline int native_fill_position(
        void *item, size_t size, size_t shared_size, PyObject *memory, PyObject *components
    ) {
        PyObject *sealed = PyObject_GetAttrString(components, "sealed_memory");
        const char *start;
        int failed;
        if (!sealed) return -1;
        failed = native_check(sealed, shared_size);
        start = failed ? NULL : PyBytes_AsString(sealed);
        Py_DECREF(sealed);  /* the components keep it */
        if (failed || native_fill(item, size, memory)) return -1;
        memcpy((char *)item + size, &start, sizeof(start));
        return 0;
    }
    static inline PyObject *native_allocate(void *pointer, size_t size, size_t length) {
        const size_t line = 64;
        PyObject *memory = PyByteArray_FromStringAndSize(NULL, (Py_ssize_t)(size * length + line));
        char *start;
        if (!memory) return NULL;
        start = PyByteArray_AsString(memory);
        start += line - (size_t)start % line;
        memset(start, 0, size * length);
        memcpy(pointer, &start, sizeof(start));
        return memory;
    }
    #ifdef _MSC_VER
    #include <intrin.h>
    static inline int native_lowest_bit(int bits) {
        unsigned long index;
        _BitScanForward(&index, bits);
        return (int)index;
    }
    #else
    #define native_lowest_bit(bits) __builtin_ctz(bits)
    #endif
    """
    void assign "native_assign"(...) noexcept nogil
    void clear "native_clear"(...) noexcept nogil
    bytes dump "native_dump"(void *item)
    int load "native_load"(void *item, object memory) except -1
    bytes dump_position "native_dump_position"(void *item)
    int load_position "native_load_position"(void *item, object memory, object components) except -1
    object allocate "native_allocate"(void *pointer, size_t size, size_t length)
    int lowest_bit "native_lowest_bit"(int bits) noexcept nogil

cdef inline Word mix(Word word, Word number) noexcept nogil:
    word = word + (number + 1) * 0x9E3779B97F4A7C15ULL
    word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9ULL
    word = (word ^ (word >> 27)) * 0x94D049BB133111EBULL
    return word ^ (word >> 31)

cdef inline int below(Word word, int limit) noexcept nogil:
    return <int>(((word >> 32) * <Word>limit) >> 32)

cdef inline double exp(double power) noexcept nogil:
    cdef double small = max(-200.0, min(200.0, power)) / 1024
    cdef double result = 1 + small * (1 + small * (0.5 + small * (1.0 / 6 + small / 24)))
    for _ in range(10):
        result *= result
    return result
