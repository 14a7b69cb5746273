"""The four ways into a game. Each blocks while it connects, and raises `LockstepError` if it cannot."""

from contextlib import ExitStack

from parlour.lockstep.addresses import DEFAULT_PORT
from parlour.lockstep.directory import Directory, Seat
from parlour.lockstep.discovery import BROADCAST, Announcer
from parlour.lockstep.game import Game, S
from parlour.lockstep.host import Host
from parlour.lockstep.joiner import Joiner
from parlour.lockstep.lobby import SLOTS
from parlour.lockstep.maps import Map, MapCache
from parlour.lockstep.relay import RelayTransport
from parlour.lockstep.seating import new_lobby
from parlour.lockstep.udp import UdpHost, UdpJoiner


class RoomHost(Host[S]):
    transport: RelayTransport

    @property
    def seat(self) -> Seat:
        return self.transport.seat


class DirectHost(Host[S]):
    transport: UdpHost

    @property
    def port(self) -> int:
        return self.transport.port


def host_room(
    game: Game[S],
    service: str,
    *,
    player: str,
    map: Map,
    name: str | None = None,
    public: bool = True,
    capacity: int = SLOTS,
) -> RoomHost[S]:
    lobby = new_lobby(name, player, map.info(), capacity)
    directory = Directory(service, game)
    seat = directory.create(lobby.name, lobby.map.name, capacity, public)
    return RoomHost(
        game, RelayTransport(directory, seat), player=player, map=map, name=name, capacity=capacity
    )


def join_room(
    game: Game[S], service: str, code: str, *, player: str, maps: MapCache | None = None
) -> Joiner[S]:
    directory = Directory(service, game)
    return Joiner(game, RelayTransport(directory, directory.join(code)), player=player, maps=maps)


def host_direct(
    game: Game[S],
    *,
    player: str,
    map: Map,
    name: str | None = None,
    capacity: int = SLOTS,
    port: int = DEFAULT_PORT,
    bind: str = "",
    announce: tuple[str, int] | None = BROADCAST,
) -> DirectHost[S]:
    """`announce` is where LAN discovery's datagrams go, or None for a game that is not to be found."""
    with ExitStack() as on_failure:
        transport = UdpHost(port, bind)
        on_failure.callback(transport.close)
        # IPv6 has no broadcast.
        if announce and ":" not in bind:
            transport.announcer = Announcer(game, announce, bind)
        host = DirectHost(game, transport, player=player, map=map, name=name, capacity=capacity)
        on_failure.pop_all()
    return host


def join_direct(game: Game[S], address: str, *, player: str, maps: MapCache | None = None) -> Joiner[S]:
    return Joiner(game, UdpJoiner(address), player=player, maps=maps)
