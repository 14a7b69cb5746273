"""A worker's readings of its own process."""

import logging
import time

import psutil

from parlour.telemetry import metrics


class _ErrorCounter(logging.Handler):
    def emit(self, _record: logging.LogRecord) -> None:
        metrics.errors_logged.inc()


class Vitals:
    def __init__(self) -> None:
        self._process = psutil.Process()
        self._cpu_seconds = 0.0
        metrics.workers.set(1)
        logging.getLogger().addHandler(_ErrorCounter(logging.ERROR))

    def record(self) -> None:
        metrics.memory.set(self._process.memory_info().rss)
        before, self._cpu_seconds = self._cpu_seconds, time.process_time()
        metrics.cpu.inc(self._cpu_seconds - before)


def sample_loop_lag(seconds: float = 0.1) -> None:
    began = time.monotonic()
    time.sleep(seconds)
    metrics.loop_lag.observe(max(0, time.monotonic() - began - seconds))
