# The C twin of bag_layers.py.

cdef extern from "ai/self_play/c/float_paths.h":
    int run_layer "run_bag_layer"(int layer, bint backwards, double revival, tuple arrays) except -1
