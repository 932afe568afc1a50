"""The tests run commands in their own process, so it is set up as `cli/main.py` sets one up."""

import gc
import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(100_000)
