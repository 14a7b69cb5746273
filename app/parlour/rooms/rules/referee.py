"""The only caller of a game's code: it hands out private copies and contains the game's mistakes."""

import hmac
import logging
import re
from collections.abc import Callable, Sequence
from functools import lru_cache, partial, wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, get_args, get_origin

import msgspec
from msgspec import Raw

from parlour.errors import Refusal, SetupError
from parlour.rooms.rules.bots import seats_of_bots
from parlour.rooms.rules.countdowns import encode_view
from parlour.rooms.rules.model import Match, Room
from parlour.rooms.rules.modes import modes_of
from parlour.rooms.rules.sight import BotTurn, Sight
from parlour.sdk import Chance, Context, Game, Illegal, Presence, Result, Tally, Turn
from parlour.wire import GAME_ID, checker, typed

ContentSource = Callable[[str, int, Any], Sequence[Any]]
"""Gives a game's records for an edition's number. An edition never changes."""
ChanceSource = Callable[[bytes, int], Chance]
"""Gives the game's randomness for a match's seed and a version."""

log = logging.getLogger(__name__)

LEAST_BOT_DELAY_MS = 100
MOST_BOT_DELAY_MS = 14 * 86_400_000
FALLBACK_BOT_DELAY_MS = 1_000
MOST_TALLIES = 1_000

_decode_object = msgspec.json.Decoder(dict[str, Any]).decode

P = ParamSpec("P")
T = TypeVar("T")


class Terms(NamedTuple):
    """A new room's options as they are stored, and what follows from them."""

    options: dict[str, Any]
    mode: str
    correspondence: bool


class GameFault(Refusal):
    """A game's code failed. The cause is for the log, since it may hold the game's secrets."""

    def __init__(self) -> None:
        super().__init__(
            "ILLEGAL_ACTION", "The game's rules failed, so nothing changed.", reason="game_error"
        )


def _contained(method: Callable[Concatenate["Referee", P], T]) -> Callable[Concatenate["Referee", P], T]:
    @wraps(method)
    def call(referee: "Referee", /, *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return method(referee, *args, **kwargs)
        except Refusal:
            raise
        except (Exception, SystemExit) as error:
            raise GameFault from error

    return call


class Referee:
    def __init__(self, game: Game[Any, Any], content: ContentSource, chance: ChanceSource = Chance) -> None:
        self.game = game
        self.lobby = game.lobby
        self.modes = modes_of(game)
        self._content = content
        self._chance = chance
        self._state_type, self._action_type = declared_types(type(game))
        self._read_action = checker(self._action_type, "$.action")
        self._decode_state = msgspec.json.Decoder(self._state_type).decode
        self._decode_options = msgspec.json.Decoder(game.options_type).decode
        self._redacts = type(game).redact is not Game.redact
        self._tallies = type(game).tallies is not Game.tallies

    def can_rate(self, mode: str) -> bool:
        return mode in self.modes and self.modes[mode].rated

    @_contained
    def read_options(self, sent: dict[str, Any]) -> Terms:
        options = typed(sent, self.game.options_type, at="$.options")
        if not re.match(GAME_ID, mode := self.game.mode(options)):
            raise ValueError(f"mode must give 1 to 40 small letters, digits or hyphens, not {mode!r}.")
        stored = msgspec.to_builtins(options, str_keys=True)
        return Terms(stored, mode, bool(self.game.by_correspondence(options)))

    @_contained
    def start(self, room: Room, edition: int | None) -> None:
        previous = self._state(room.match) if room.match else None
        room.match = Match(
            number=room.match.number + 1 if room.match else 1,
            lineup=[player.profile for player in room.players],
            started=room.at,
            edition=edition,
            state_version=self.game.state_version,
            state=Raw(b"null"),
            after_seq=room.seq,
        )
        room.enter("playing")
        self._keep(room, self.game.setup(self._context(room, previous)))

    @_contained
    def act(self, room: Room, seat: int, sent: dict[str, Any], lag: int = 0) -> dict[str, Any]:
        """Apply an action, and return what the journal may keep of it."""
        if "type" not in sent:
            raise Refusal("INVALID_REQUEST", "Object missing required field `type` - at `$.action`")
        action = self._read_action(sent)
        match = room.running
        before = self._state(match) if self._redacts else None
        try:
            after = self.game.apply(self._state(match), seat, action, self._context(room, lag=lag))
        except Illegal as refusal:
            raise Refusal("ILLEGAL_ACTION", str(refusal), reason=refusal.reason) from None
        self._keep(room, after)
        match.revision += 1
        redacted: dict[str, Any] = msgspec.to_builtins(self.game.redact(before, seat, action), str_keys=True)
        return redacted

    @_contained
    def time_out(self, room: Room) -> None:
        self._keep(room, self.game.timeout(self._state(room.running), self._context(room)))
        room.running.revision += 1
        if room.running.deadline is not None and room.running.deadline <= room.at:
            raise ValueError("timeout must end the match, or move or clear the deadline.")

    @_contained
    def tell_presence(self, room: Room, seat: int, presence: Presence, lag: int = 0) -> None:
        match, before = room.running, room.running.state
        after = self.game.on_presence(self._state(match), seat, presence, self._context(room, lag=lag))
        self._keep(room, after)
        match.revision += match.state != before

    @_contained
    def announce(self, room: Room, seat: int, kept: dict[str, Any], lag: int = 0) -> Raw | None:
        """What the public may know of an action from the journal, in the room as it was before it."""
        action, ctx = typed(kept, self._action_type), self._context(room, lag=lag)
        told = self.game.announce(self._state(room.running), seat, action, ctx)
        return None if told is None else Raw(msgspec.json.encode(told))

    @_contained
    def views(self, room: Room, public: bool = True) -> dict[int | None, bytes]:
        """The view of every seat, and of the public, as `encode_view` gives it."""
        state = self._state(room.running)
        seats = (None, *range(len(room.players))) if public else range(len(room.players))
        return {seat: encode_view(self.game.view(state, seat)) for seat in seats}

    @_contained
    def public_view(self, room: Room) -> bytes:
        return encode_view(self.game.view(self._state(room.running), None))

    @_contained
    def actions(self, room: Room, seat: int) -> Raw:
        return Raw(msgspec.json.encode(list(self.game.actions(self._state(room.running), seat))))

    @_contained
    def shown_besides(self, room: Room, seats: Sequence[int]) -> object:
        """What may be sent apart from these seats' views: the public one, and what they are offered."""
        game, state = self.game, self._state(room.running)
        offers = [(list(game.actions(state, seat)), game.awaits(state, seat)) for seat in seats]
        return encode_view(game.view(state, None)), offers

    @_contained
    def awaits(self, room: Room, seat: int) -> bool:
        return self.game.awaits(self._state(room.running), seat)

    @_contained
    def bot_action(self, room: Room, seat: int) -> dict[str, Any] | None:
        """As a client would send it."""
        action = self.game.bot(self._turn(room, seat, b"move", room.players[seat].moves_at or room.at))
        return None if action is None else _decode_object(msgspec.json.encode(action))

    def bot_delay(self, room: Room, seat: int) -> int:
        """It is asked during someone else's move, which a bot's mistake must not undo."""
        try:
            return self._asked_delay(room, seat)
        except Refusal:
            raise
        except (Exception, SystemExit):
            log.exception("The bot_delay of %s failed in room %s.", room.game, room.code)
            return FALLBACK_BOT_DELAY_MS

    @_contained
    def tallies(self, room: Room) -> list[Tally]:
        if not self._tallies:
            return []
        return checked_tallies(self.game.tallies(self._state(room.running)), len(room.players))

    @_contained
    def state(self, room: Room) -> Any:
        """A private copy, in today's form."""
        return self._state(room.running)

    def _state(self, match: Match) -> Any:
        if match.state_version == self.game.state_version:
            return self._decode_state(match.state)
        migrated = self.game.migrate(msgspec.json.decode(match.state), match.state_version)
        return msgspec.convert(migrated, self._state_type, str_keys=True)

    def _store(self, match: Match, state: Any) -> None:
        if state is None:
            raise TypeError("setup, apply, timeout and on_presence must return the state, not None.")
        match.state = Raw(msgspec.json.encode(state))
        match.state_version = self.game.state_version

    def _sight(self, room: Room, seat: int) -> Sight:
        return Sight(self.game, partial(self._state, room.running), seat)

    def _keep(self, room: Room, state: Any) -> None:
        match = room.running
        self._store(match, state)
        if result := self.game.result(state):
            room.finish(_checked_result(result, len(room.players)))
            return
        was_due, match.deadline = match.deadline, self.game.deadline(state)
        if match.deadline is not None and not (type(match.deadline) is int and abs(match.deadline) < 2**53):
            raise TypeError(f"deadline must give whole milliseconds or None, not {match.deadline!r}.")
        pace, awaits, players = self.lobby.bot_pace, self.game.awaits, room.players
        begins_again = pace is not None and match.deadline != was_due
        for seat in seats_of_bots(room, self.lobby):
            player = players[seat]
            if not awaits(state, seat):
                player.moves_at = None
            elif player.moves_at is None or begins_again:
                delay = min(self.bot_delay(room, seat), MOST_BOT_DELAY_MS)
                player.moves_at = room.at + max(LEAST_BOT_DELAY_MS, delay)

    def _asked_delay(self, room: Room, seat: int) -> int:
        return self.lobby.bot_pace or int(self.game.bot_delay(self._turn(room, seat, b"delay", room.at)))

    def _turn(self, room: Room, seat: int, purpose: bytes, at: int) -> Turn[Any]:
        dice = room.secret, purpose, room.version
        return BotTurn(self._sight(room, seat), at, dice, self._options(room), self._records(room.running))

    def _context(self, room: Room, previous: Any = None, lag: int = 0) -> Context:
        match = room.running
        return Context(
            now=room.at,
            seats=len(room.players),
            present=[seat for seat, player in enumerate(room.players) if player.status == "here"],
            chance=self._chance(_seed(room.secret, match.number), room.version + 1),
            options=self._options(room),
            content=self._records(match),
            previous=previous,
            bots=seats_of_bots(room, self.lobby),
            lag=lag,
            rated=room.rated,
        )

    def _options(self, room: Room) -> Any:
        return self._decode_options(msgspec.json.encode(room.options))

    def _records(self, match: Match) -> Sequence[Any]:
        if not self.game.content_type or match.edition is None:
            return ()
        return self._content(self.game.id, match.edition, self.game.content_type)


@lru_cache(maxsize=8192)
def _seed(secret: bytes, match_number: int) -> bytes:
    return hmac.digest(secret, b"match %d" % match_number, "sha256")


def declared_types(game: type[Game[Any, Any]]) -> tuple[Any, ...]:
    """The state and action types that a class names in `Game[State, Move]`."""
    for ancestor in game.__mro__:
        for base in vars(ancestor).get("__orig_bases__", ()):
            if get_origin(base) is Game:
                return get_args(base)
    raise SetupError(
        f"{game.__name__} must name its types, as in `class {game.__name__}(Game[State, Move])`."
    )


def _checked_result(given: Result, seats: int) -> Result:
    result = msgspec.json.decode(msgspec.json.encode(given), type=Result)
    if result.ranks and (len(result.ranks) != seats or min(result.ranks) < 1):
        raise ValueError(f"result must give each of the {seats} seats a rank from 1, not {result.ranks}.")
    if result.points is not None and (len(result.points) != seats or max(map(abs, result.points)) >= 2**31):
        raise ValueError(f"result must give each of the {seats} seats 32-bit points, not {result.points}.")
    if result.turns is not None and not 0 <= result.turns < 2**31:
        raise ValueError(f"result must give a count of turns from 0, not {result.turns}.")
    return result


def checked_tallies(given: Sequence[Tally], seats: int) -> list[Tally]:
    tallies = msgspec.json.decode(msgspec.json.encode(given), type=list[Tally])
    if len(tallies) > MOST_TALLIES:
        raise ValueError(f"tallies may give {MOST_TALLIES:,} at most, not {len(tallies):,}.")
    for tally in tallies:
        named = all(0 < len(text) <= 64 and text.isprintable() for text in (tally.subject, tally.outcome))
        if not (named and 0 <= tally.seat < seats and 0 <= tally.turn < 2**31):
            raise ValueError(f"tallies must give a seat, a turn from 0 and two short texts, not {tally}.")
    return tallies
