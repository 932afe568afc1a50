"""Measurements. Run each from the checkout's root, as `python -m benchmarks.NAME`."""

import os

# As in the command itself: threads only slow our small arrays down.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
