"""The rooms that one node owns: who is connected, and whose time is up. It does no I/O.

A seat or a room ends in two steps. It is reported as a change, and once that has been stored, `settle` tells
the players. So a host who hears that a seat is free can have it filled at once.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping

from parlour.lockstep.frames import CLOSE_REPLACED, CLOSE_ROOM_GONE, HOST, PEER_CONNECTED, PEER_GONE, Frame
from parlour.relay.seats import Change, Desk, Outlet, Room, Seat
from parlour.settings import Settings

# Six keepalives. A phone that has lost its network never closes its socket.
SILENT_SOCKET_MS = 30_000


class Switchboard:
    def __init__(self, settings: Settings, stopwatch: Callable[[], float]) -> None:
        self.rooms: dict[str, Room] = {}
        self.changes: set[Change] = set()
        """Those that have yet to be stored."""
        self.on_change: Callable[[], object] = lambda: None
        self.desk = Desk(stopwatch, self._report, defaultdict(int), defaultdict(int))
        self._settings = settings

    def learn(self, code: str, next_endpoint: int, used_by_endpoint: Mapping[int, bool]) -> None:
        """Take in a room as the directory has it. The timers of seats that are new here start now."""
        room = self.rooms[code] = self.rooms.get(code) or Room(code)
        settings = self._settings
        for endpoint, used in used_by_endpoint.items():
            if endpoint >= room.next_endpoint:
                is_host = endpoint == HOST
                rate = (
                    settings.relay_host_frames_per_second
                    if is_host
                    else settings.relay_joiner_frames_per_second
                )
                room.seats[endpoint] = Seat(self.desk, room, endpoint, rate, used)
        room.next_endpoint = max(room.next_endpoint, next_endpoint)

    def forget(self, code: str, close_code: int) -> None:
        if room := self.rooms.pop(code, None):
            endpoints = list(room.seats)
            for seat in room.seats.values():
                seat.close(close_code)
            room.seats.clear()
            self.changes -= {Change("expired", code), *(Change("freed", code, each) for each in endpoints)}

    def seat(self, code: str, endpoint: int) -> Seat | None:
        room = self.rooms.get(code)
        is_ending = Change("freed", code, endpoint) in self.changes
        return room.seats.get(endpoint) if room and not is_ending else None

    def connect(self, seat: Seat, outlet: Outlet) -> None:
        seat.close(CLOSE_REPLACED)
        seat.plug(outlet)
        room = seat.room
        for joiner in room.seats.values() if seat.endpoint == HOST else [seat]:
            if joiner.outlet and joiner.endpoint != HOST:
                room.seats[HOST].send(Frame(PEER_CONNECTED, joiner.endpoint, HOST).encode())
        _tell_of_departures(room)

    def disconnect(self, seat: Seat, outlet: Outlet) -> None:
        if seat.outlet is outlet:
            seat.unplug()

    def expire(self) -> None:
        now, settings = self.desk.stopwatch(), self._settings
        for room in self.rooms.values():
            for seat in room.seats.values():
                if seat.endpoint == HOST:
                    if now - seat.heard_at >= settings.relay_host_seconds * 1000:
                        self._report(Change("expired", room.code))
                elif outlet := seat.outlet:
                    if now - seat.heard_at >= SILENT_SOCKET_MS:
                        seat.unplug()
                        outlet.hang_up()
                else:
                    kept = settings.relay_seat_seconds if seat.used else settings.relay_reservation_seconds
                    if now - seat.left_at >= kept * 1000:
                        self._report(Change("freed", room.code, seat.endpoint))

    def settle(self, change: Change) -> None:
        self.changes.discard(change)
        room = self.rooms.get(change.code)
        if change.event in ("closed", "expired"):
            self.forget(change.code, CLOSE_ROOM_GONE)
        elif change.event == "freed" and room and room.seats.pop(change.endpoint, None):
            room.untold.append(change.endpoint)
            _tell_of_departures(room)

    def _report(self, change: Change) -> None:
        self.changes.add(change)
        self.on_change()


def _tell_of_departures(room: Room) -> None:
    host = room.seats[HOST]
    while host.outlet and room.untold:
        host.send(Frame(PEER_GONE, room.untold.popleft(), HOST).encode())
