"""What a session tells its game. All of the text is safe to print."""

from typing import Literal

from msgspec import Struct

from parlour.lockstep.game import Setup

HostsReason = Literal["finished", "desync", "closed", "removed", "full", "started", "wrong_game"]
Reason = HostsReason | Literal["left", "wrong_build", "no_map", "no_answer", "host_lost", "disconnected"]

ENDINGS: dict[Reason, str] = {
    "finished": "The match is over.",
    "desync": "Out of sync at cycle {cycle}: {names}. The match has stopped.",
    "closed": "The host has closed the game.",
    "removed": "The host has removed you from the game.",
    "full": "The game is full.",
    "started": "The match has already started.",
    "wrong_game": "That host is playing a different game.",
    "left": "You have left the game.",
    "no_map": "The match started on a map that you do not have.",
    "no_answer": "The host did not answer.",
    "host_lost": "The connection to the host is lost. The game has ended.",
}


class Chat(Struct, frozen=True):
    sender: int
    name: str
    text: str
    recipients: frozenset[int]


class Notice(Struct, frozen=True):
    """News of a player, or with no slot, of this machine's connection to the relay."""

    kind: Literal["joined", "left", "silent", "back", "offline", "online"]
    text: str
    slot: int | None = None


class Started(Struct, frozen=True):
    setup: Setup


class Ended(Struct, frozen=True):
    """For a desync, the states of `slots` first differed after `cycle` cycles had run."""

    reason: Reason
    text: str
    cycle: int = 0
    slots: tuple[int, ...] = ()


Event = Chat | Notice | Started | Ended
