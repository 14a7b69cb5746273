"""A real PgBouncer in transaction mode."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from psycopg.conninfo import conninfo_to_dict

from tests.support.server import free_port
from tests.support.waiting import eventually

# Fewer server connections than a worker has clients, taken in turn, so that no session is ever kept.
CONFIGURATION = """
[databases]
{dbname} = host={host} port={port} dbname={dbname} user={user}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {listen_port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 5
server_round_robin = 1
server_login_retry = 1
max_client_conn = 200
log_connections = 0
log_disconnections = 0
"""


@contextmanager
def pgbouncer(database_url):
    """Yields the URL of the same database by way of the pooler."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "This test needs PgBouncer: apt install pgbouncer, or brew install pgbouncer."
    target, port = {"port": 5432} | conninfo_to_dict(database_url), free_port()
    # It refuses to run as root, and must be able to reach the cluster's socket.
    owner = Path(target["host"]).stat().st_uid if target["host"].startswith("/") else "nobody"
    with tempfile.NamedTemporaryFile("w", suffix=".ini") as settings:
        settings.write(CONFIGURATION.format(listen_port=port, **target))
        settings.flush()
        Path(settings.name).chmod(0o644)
        with subprocess.Popen(
            [program, "--quiet", settings.name], user=owner if os.geteuid() == 0 else None
        ) as process:
            try:
                eventually(lambda: _listens(process, port))
                yield f"postgresql://{target['user']}@127.0.0.1:{port}/{target['dbname']}"
            finally:
                process.kill()


def _listens(process, port):
    assert process.poll() is None, "PgBouncer stopped."
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
