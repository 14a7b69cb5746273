"""What a game imports from `parlour.lockstep`."""

from parlour.lockstep.addresses import DEFAULT_PORT
from parlour.lockstep.chat import MAX_TEXT_BYTES
from parlour.lockstep.connect import DirectHost, RoomHost, host_direct, host_room, join_direct, join_room
from parlour.lockstep.directory import Directory, Listing, Seat
from parlour.lockstep.discovery import BROADCAST, LanBrowser, LanGame
from parlour.lockstep.errors import LockstepError, Refused, ServiceDown, WrongBuild
from parlour.lockstep.events import Chat, Ended, Event, Notice, Started
from parlour.lockstep.game import Game, Setup, Simulation, Turn
from parlour.lockstep.host import Host
from parlour.lockstep.joiner import Joiner
from parlour.lockstep.lobby import GameType, Lobby, Slot, Speed
from parlour.lockstep.maps import Map, MapCache
from parlour.lockstep.relay import RelayTransport
from parlour.lockstep.session import Session
from parlour.lockstep.transport import Lossy, Transport
from parlour.lockstep.udp import FORWARDING_NOTE, UdpHost, UdpJoiner

__all__ = [
    "BROADCAST",
    "DEFAULT_PORT",
    "FORWARDING_NOTE",
    "MAX_TEXT_BYTES",
    "Chat",
    "DirectHost",
    "Directory",
    "Ended",
    "Event",
    "Game",
    "GameType",
    "Host",
    "Joiner",
    "LanBrowser",
    "LanGame",
    "Listing",
    "Lobby",
    "LockstepError",
    "Lossy",
    "Map",
    "MapCache",
    "Notice",
    "Refused",
    "RelayTransport",
    "RoomHost",
    "Seat",
    "ServiceDown",
    "Session",
    "Setup",
    "Simulation",
    "Slot",
    "Speed",
    "Started",
    "Transport",
    "Turn",
    "UdpHost",
    "UdpJoiner",
    "WrongBuild",
    "host_direct",
    "host_room",
    "join_direct",
    "join_room",
]
