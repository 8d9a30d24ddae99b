"""The clock of matches and benchmarks."""

import sys
import time

thinking_time = time.perf_counter if sys.platform == "win32" else time.thread_time  # noqa: TID251
"""Seconds of this thread's CPU time, which other programs hardly disturb.

Windows counts CPU time in steps of 15.6 ms, longer than many a decision, and its finer count of
cycles cannot be turned into seconds. So there it is the wall clock.
"""
