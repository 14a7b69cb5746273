"""What each gunicorn worker serves: the Flask app and the sockets, until it has drained."""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from wsgiref.types import StartResponse, WSGIEnvironment

import gevent
import gevent.threadpool
from flask import Blueprint

from parlour.background import Background, Loop, tend_process
from parlour.db.relay_retention import RELAY_LEFTOVERS
from parlour.door import Door
from parlour.errors import Refusal, overloaded, restarting
from parlour.http.app import create_app
from parlour.http.guards import turn_away
from parlour.http.peers import behind_proxies
from parlour.realtime.gateway import Gateway
from parlour.relay.addresses import Address, code_in_socket_path
from parlour.relay.keeper import wrong_node
from parlour.relay.station import Station
from parlour.standing import StandingNode
from parlour.telemetry.logs import begin_request
from parlour.yielding import yield_to_gevent

log = logging.getLogger(__name__)

REQUEST_SECONDS = 10
CHECK_SECONDS = 2
# For the console's files, which may come from a phone. Nobody else's is read.
UPLOAD_SECONDS = 60

# The last three are for an invitation's page, where no public URL leads elsewhere.
_OF_A_RELAY_NODE = ("/api/relay/", "/health", "/ready", "/metrics", "/relay/", "/assets/", "/api/site")

Answer = Callable[[], Iterable[bytes]]


class BaseWorker:
    def __init__(self, node: StandingNode, relay: Address | None) -> None:
        """With no address, it is not a node of the relay."""
        yield_to_gevent()
        self._node = node
        self._door = Door(node)
        self._flask = create_app(node)
        self._station = Station(node, relay) if relay else None
        self._app = behind_proxies(self._dispatch, node.settings)
        self._requests = 0
        self._stopping = False

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        return self._app(environ, start_response)

    def give_notice(self) -> int:
        """Fail `/ready`, and return for how many seconds to serve on while load balancers find out."""
        log.info("A worker is draining.")
        self._node.draining = True
        return self._node.settings.drain_seconds

    def stop(self) -> None:
        """Send the sockets elsewhere, and answer all that was begun."""
        self._stopping = True
        if self._station:
            self._station.stop()
        self._hand_over()
        while self._requests:
            gevent.sleep(0.02)

    def _hand_over(self) -> None:
        pass

    def _dispatch(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        self._requests += 1
        try:
            answer = self._take(environ["PATH_INFO"], environ, start_response)
        except Refusal as refusal:
            return turn_away(self._node, refusal, environ, start_response)
        finally:
            self._requests -= 1
        return answer() if callable(answer) else answer

    def _take(
        self, path: str, environ: WSGIEnvironment, start_response: StartResponse
    ) -> Iterable[bytes] | Answer:
        """The response, or for a socket what will carry it. That is no longer a request to wait for."""
        if path.startswith("/api/"):
            self._door.enter(to_play=path.endswith(("/commands", "/socket", "/resume")))
        # Neither a database that has stalled nor a body that never ends may hold a request for good.
        with gevent.Timeout(_seconds_for(path), overloaded()):
            if (code := code_in_socket_path(path)) is None:
                return self._flask(environ, start_response)
            self._begin_socket(environ)
            if self._station is None:
                raise wrong_node()
            return self._station.admit(code, environ)

    def _begin_socket(self, environ: WSGIEnvironment) -> None:
        if self._stopping:
            raise restarting()
        begin_request(environ)


class Worker(BaseWorker):
    """Of `parlour serve`."""

    def __init__(self, node: StandingNode, relay: Address | None, workbench: Blueprint | None = None) -> None:
        super().__init__(node, relay)
        node.passwords.threads = gevent.threadpool.ThreadPoolExecutor
        if workbench:
            self._flask.register_blueprint(workbench)
        self._gateway = Gateway(node)
        self._background = Background(node, self._gateway)
        log.info("A worker has started.")

    def stop(self) -> None:
        """The players are left present for the next server."""
        super().stop()
        self._background.stop_ticking()
        with suppress(Refusal):
            self._node.leases.store_renewals()
        self._node.queue.close()
        with suppress(Refusal):
            self._background.sampler.store_counts()
        log.info("A worker has stopped.")

    def _hand_over(self) -> None:
        self._gateway.hand_over()

    def _take(
        self, path: str, environ: WSGIEnvironment, start_response: StartResponse
    ) -> Iterable[bytes] | Answer:
        if not path.startswith("/socket.io/"):
            return super()._take(path, environ, start_response)
        self._door.enter(to_play=True)
        self._begin_socket(environ)
        return partial(self._gateway.handle_request, environ, start_response)


class RelayWorker(BaseWorker):
    """Of `parlour relay`. It plays no games, and leaves their timers and their retention alone."""

    def __init__(self, node: StandingNode, relay: Address) -> None:
        super().__init__(node, relay)
        Loop(lambda: node.db.rows(RELAY_LEFTOVERS, {"now": node.clock.confirmed_now()}), period=60)
        tend_process()
        log.info("A relay node has started.")

    def _take(
        self, path: str, environ: WSGIEnvironment, start_response: StartResponse
    ) -> Iterable[bytes] | Answer:
        if not path.startswith(_OF_A_RELAY_NODE):
            raise Refusal("NOT_FOUND", "This is a relay node, which serves only the relay.")
        return super()._take(path, environ, start_response)


def _seconds_for(path: str) -> int:
    if path in ("/ready", "/metrics"):
        return CHECK_SECONDS
    return UPLOAD_SECONDS if path.startswith("/api/admin/catalog/") else REQUEST_SECONDS
