"""How the workers of one server add up their metrics: through files that prometheus-client maps."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

# prometheus-client reads this when it is first imported, so the master must not import it earlier.
FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"


@contextmanager
def shared_metrics() -> Iterator[None]:
    master = os.getpid()
    folder = os.environ[FOLDER_VARIABLE] = tempfile.mkdtemp(prefix="parlour-metrics-")
    try:
        yield
    finally:
        # A forked worker unwinds through here too.
        if os.getpid() == master:
            shutil.rmtree(folder, ignore_errors=True)


def forget_worker(pid: int) -> None:
    """Its counts stay in the sums, and its levels leave them."""
    if FOLDER_VARIABLE in os.environ:
        from prometheus_client.multiprocess import mark_process_dead

        mark_process_dead(pid)  # type: ignore[no-untyped-call]
