"""The server's address, and connections to it."""

import socket
import ssl
from urllib.parse import urlsplit

LOOKUP_TIMEOUT = 10


class Address:
    def __init__(self, url):
        parts = urlsplit(url)
        self.url = url
        self.authority = parts.netloc
        self._host = parts.hostname
        self._tls = ssl.create_default_context() if parts.scheme == "https" else None
        self._port = parts.port or (443 if self._tls else 80)
        # Looked up once, since gevent does that on a thread.
        with socket.create_connection((self._host, self._port), LOOKUP_TIMEOUT) as probe:
            self._family, self._peer = probe.family, probe.getpeername()

    def dial(self, timeout):
        line = socket.socket(self._family)
        try:
            line.settimeout(timeout)
            line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            line.connect(self._peer)
            return self._tls.wrap_socket(line, server_hostname=self._host) if self._tls else line
        except BaseException:
            line.close()
            raise
