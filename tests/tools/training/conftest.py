from importlib.util import find_spec

# JAX has no wheels for Macs with Intel processors.
collect_ignore = [] if find_spec("jax") else ["test_learning.py"]
