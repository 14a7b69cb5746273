"""Stands between one node and Postgres, where it can stall traffic, or hold a reply back and cut it off."""

import asyncio
from contextlib import asynccontextmanager, suppress

from psycopg.conninfo import conninfo_to_dict

from tests.faults.record import now

# From the wire protocol: BackendKeyData, and ReadyForQuery outside and inside a transaction.
_BACKEND_KEY = b"K\0\0\0\x0c"
IDLE = b"Z\0\0\0\x05I"
IN_TRANSACTION = b"Z\0\0\0\x05T"


class Missed(Exception):
    """The awaited reply did not come by."""


class Link:
    """One connection."""

    def __init__(self, *writers):
        self.backend = None
        """The id of the Postgres process that serves it."""
        self.idle_at = now()
        """When it was last between transactions."""
        self._writers = writers

    def cut(self):
        for writer in self._writers:
            writer.transport.abort()


class Trap:
    def __init__(self, ending, probe):
        self.ending = ending
        self.probe = probe
        self.sprung = asyncio.get_running_loop().create_future()
        self.released = asyncio.Event()


class Proxy:
    def __init__(self, database_url):
        self._database = conninfo_to_dict(database_url)
        self._trap = None
        self._flowing = asyncio.Event()
        self._flowing.set()
        self.links = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        port = self._server.sockets[0].getsockname()[1]
        self.url = f"postgresql://{self._database['user']}@127.0.0.1:{port}/{self._database['dbname']}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()

    def cut(self):
        for link in self.links:
            link.cut()

    def stall(self):
        self._flowing.clear()

    def resume(self):
        self._flowing.set()

    @asynccontextmanager
    async def holding(self, ending, probe, seconds):
        """Hold back the first reply with that ending for which `await probe(link)` finds something.

        Gives the link and what was found, or raises `Missed` after `seconds`. Unless the link is cut, the
        reply goes on afterwards.
        """
        self._trap = trap = Trap(ending, probe)
        try:
            await asyncio.wait([trap.sprung], timeout=seconds)
            if trap.sprung.cancel():
                raise Missed
            yield trap.sprung.result()
        finally:
            self._trap = None
            trap.released.set()

    async def _serve(self, from_node, to_node):
        address = "{host}/.s.PGSQL.{port}".format(**self._database)
        try:
            from_database, to_database = await asyncio.open_unix_connection(address)
        except OSError:
            to_node.transport.abort()
            return
        self.links.add(link := Link(to_node, to_database))
        with suppress(asyncio.CancelledError):
            await asyncio.gather(self._pump(from_node, to_database), self._pump(from_database, to_node, link))
        self.links.remove(link)

    async def _pump(self, reader, writer, replying_link=None):
        with suppress(OSError):
            while chunk := await reader.read(1 << 16):
                await self._flowing.wait()
                if replying_link:
                    await self._inspect(replying_link, chunk)
                if writer.is_closing():
                    break
                writer.write(chunk)
        writer.close()

    async def _inspect(self, link, reply):
        if link.backend is None and _BACKEND_KEY in reply:
            link.backend = int.from_bytes(reply.partition(_BACKEND_KEY)[2][:4])
        trap = self._trap
        if trap and reply.endswith(trap.ending) and not trap.sprung.done():
            found = await trap.probe(link)
            if found and not trap.sprung.done():
                trap.sprung.set_result((link, found))
                await trap.released.wait()
        if reply.endswith(IDLE):
            link.idle_at = now()
