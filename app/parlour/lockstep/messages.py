"""The payloads of data frames. Each is a MessagePack array that starts with its tag."""

from typing import Annotated, TypeVar

from msgspec import DecodeError, Meta, Struct, msgpack

from parlour.lockstep.events import HostsReason
from parlour.lockstep.frames import MAX_PAYLOAD, Malformed, Oversize
from parlour.lockstep.lobby import SLOTS, Colour, Lobby, Percent, SlotNumber
from parlour.lockstep.maps import CHUNK_BYTES, MAX_MAP_BYTES, Sha256
from parlour.lockstep.text import Name

WIRE_VERSION = 1
INPUT_DELAY = 6
MAX_COMMAND_BYTES = 128
# What one player's commands may cost in one cycle, so that eight players' fit in a frame.
CYCLE_BUDGET = MAX_COMMAND_BYTES + 2
CHUNK_WINDOW = 64
HASH_BYTES = 8

Count = Annotated[int, Meta(ge=0, le=0xFFFF_FFFF)]
Token = Annotated[bytes, Meta(max_length=8)]
Chunk = Annotated[int, Meta(ge=0, lt=MAX_MAP_BYTES // CHUNK_BYTES)]
SlotNumbers = Annotated[tuple[SlotNumber, ...], Meta(max_length=SLOTS)]
Commands = Annotated[tuple[bytes, ...], Meta(max_length=CYCLE_BUDGET // 2)]


def cost(command: bytes) -> int:
    return len(command) + 2


class Packed(Struct, frozen=True, array_like=True):
    pass


class Input(Packed, frozen=True):
    """One player's commands for a cycle, and their state's hash six cycles before it."""

    hash: Annotated[bytes, Meta(min_length=HASH_BYTES, max_length=HASH_BYTES)]
    commands: Commands

    def __post_init__(self) -> None:
        if sum(map(cost, self.commands)) > CYCLE_BUDGET:
            raise ValueError("Too many commands for one cycle")


class Batch(Packed, frozen=True):
    commands: Annotated[tuple[tuple[SlotNumber, Commands], ...], Meta(max_length=SLOTS)] = ()
    removed: SlotNumbers = ()


class Join(Packed, frozen=True, tag=1):
    """Every wire version starts it with the same three fields, so any host can refuse any joiner."""

    wire: Count
    build: Name
    game: Name
    name: Name = ""
    token: Token = b""


class Challenge(Packed, frozen=True, tag=2):
    token: Token


class Update(Packed, frozen=True, tag=3):
    required_build: Name
    your_build: Name


class State(Packed, frozen=True, tag=4):
    wire: Count
    build: Name
    revision: Count
    you: SlotNumber
    lobby: Lobby
    silent: SlotNumbers


class Wish(Packed, frozen=True, tag=5):
    revision: Count
    # A colour, and how many times the joiner has chosen one. Each choice counts once.
    colour: tuple[Colour, Count] | None
    ready: bool
    map: Sha256
    map_percent: Percent


class MapRequest(Packed, frozen=True, tag=6):
    map: Sha256
    chunks: Annotated[tuple[Chunk, ...], Meta(max_length=CHUNK_WINDOW)]


class MapChunk(Packed, frozen=True, tag=7):
    map: Sha256
    chunk: Chunk
    data: Annotated[bytes, Meta(max_length=CHUNK_BYTES)]


class Start(Packed, frozen=True, tag=8):
    wire: Count
    build: Name
    you: SlotNumber
    lobby: Lobby
    seed: Count


class Inputs(Packed, frozen=True, tag=9):
    """`first` is the first cycle whose batch the joiner lacks, so it acknowledges all before it."""

    first: Count
    inputs: Annotated[tuple[Input, ...], Meta(max_length=INPUT_DELAY + 1)]


class Batches(Packed, frozen=True, tag=10):
    first: Count
    batches: Annotated[tuple[Batch, ...], Meta(max_length=INPUT_DELAY + 1)]
    silent: SlotNumbers


class Heard(Packed, frozen=True, tag=11):
    """Acknowledges a line of chat."""

    sequence: Count


class End(Packed, frozen=True, tag=12):
    reason: HostsReason
    cycle: Count = 0
    slots: SlotNumbers = ()


class Leave(Packed, frozen=True, tag=13):
    pass


class Repeat(Packed, frozen=True, tag=14):
    """A joiner's line of chat, again. As a chat frame the relay would drop it, even if the first was lost."""

    # Of the State that the joiner had when it said the line. None in a match, where no slot changes hands.
    revision: Count | None
    line: bytes


class _JoinHead(Packed, frozen=True, tag=1):
    wire: Count
    build: Name
    game: Name


Message = (
    Join
    | Challenge
    | Update
    | State
    | Wish
    | MapRequest
    | MapChunk
    | Start
    | Inputs
    | Batches
    | Heard
    | End
    | Leave
    | Repeat
)

T = TypeVar("T")
_MESSAGE: msgpack.Decoder[Message] = msgpack.Decoder(Message)
_JOIN_HEAD = msgpack.Decoder(_JoinHead)

encode = msgpack.encode


def unpack(decoder: msgpack.Decoder[T], payload: bytes) -> T:
    if len(payload) > MAX_PAYLOAD:
        raise Oversize(f"A payload holds at most {MAX_PAYLOAD} bytes.")
    try:
        return decoder.decode(payload)
    except (DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Malformed(str(error)) from None


def read_message(payload: bytes) -> Message:
    try:
        return unpack(_MESSAGE, payload)
    except Malformed:
        head = unpack(_JOIN_HEAD, payload)
        if head.wire == WIRE_VERSION:
            raise
        return Join(head.wire, head.build, head.game)
