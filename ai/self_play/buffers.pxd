# The C twin of buffers.py.

cdef extern from *:
    """
    #define buffers_bytes(numbers, count) \\
        PyBytes_FromStringAndSize((const char *)(numbers), sizeof(*(numbers)) * (count))
    """
    bytes ints "buffers_bytes"(int *numbers, int count)
    bytes doubles "buffers_bytes"(double *numbers, int count)
