"""The real referee, with a clear message wherever a game hands back the wrong thing."""

from collections.abc import Sequence
from typing import Any, NoReturn, cast

import msgspec
from msgspec.structs import replace

from parlour.kit.faults import Proof, blame
from parlour.kit.seating import START
from parlour.kit.values import brief, difference, objects_in
from parlour.registry import AnyGame
from parlour.registry.vetting import members_of
from parlour.rooms.rules.model import Room
from parlour.rooms.rules.referee import ChanceSource, Referee, checked_tallies, declared_types
from parlour.sdk import Chance, Context, Presence, Result, Turn
from parlour.sdk.timing import Until


class OpenReferee(Referee):
    """Lets the kit see what a server keeps to itself."""

    def __init__(self, game: AnyGame, content: Sequence[Any], chance: ChanceSource = Chance) -> None:
        super().__init__(game, lambda *_: content, chance)

    def bot_delay(self, room: Room, seat: int) -> int:
        """An author is shown the failure that a server would only log."""
        return self._asked_delay(room, seat)

    def reshuffled(self, room: Room, seat: int | None, chance: Chance) -> Room:
        """The room as it might have been, for all that the seat knows."""
        other = room.copy()
        context = replace(self._context(room), chance=chance)
        self._keep(other, self.game.reshuffle(self.state(room), seat, context))
        return other


class StrictReferee(OpenReferee):
    def __init__(self, game: AnyGame, content: Sequence[Any], chance: ChanceSource = Chance) -> None:
        super().__init__(game, content, chance)
        self.game = cast(AnyGame, _Watched(game))


class _Watched:
    """Stands between the referee and a game."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        state_type, action_type = declared_types(type(game))
        self._actions = members_of(action_type)
        self._decode = msgspec.json.Decoder(state_type).decode
        self._seats = 0

    def __getattr__(self, name: str) -> Any:
        found = vars(self)[name] = getattr(self._game, name)
        return found

    def setup(self, ctx: Context) -> Any:
        self._seats = ctx.seats
        return self._storable("setup", self._game.setup(ctx))

    def apply(self, state: Any, seat: int, action: Any, ctx: Context) -> Any:
        return self._storable("apply", self._game.apply(state, seat, action, ctx))

    def timeout(self, state: Any, ctx: Context) -> Any:
        after = self._storable("timeout", self._game.timeout(state, ctx))
        if not self.result(after) and (due := self.deadline(after)) is not None and due <= ctx.now:
            self._blame("timeout", "ending", "must end the match, or move or clear the deadline.")
        return after

    def on_presence(self, state: Any, seat: int, presence: Presence, ctx: Context) -> Any:
        return self._storable("on_presence", self._game.on_presence(state, seat, presence, ctx))

    def reshuffle(self, state: Any, seat: int | None, ctx: Context) -> Any:
        return self._storable("reshuffle", self._game.reshuffle(state, seat, ctx))

    def deadline(self, state: Any) -> int | None:
        due = self._game.deadline(state)
        if due is not None and type(due) is not int:
            self._blame("deadline", "ending", f"must return whole milliseconds or None, not {due!r}.")
        if due is not None and due < START // 2:
            advice = "A deadline is a moment, not a length: keep `ctx.now + 30_000` in the state."
            self._blame("deadline", "ending", f"returned {due}, which is long past. {advice}")
        return due

    def result(self, state: Any) -> Result | None:
        result = self._game.result(state)
        if result is not None and (problem := _flaw_in(result, self._seats)):
            self._blame("result", "results", f"returned {brief(result)}. {problem}")
        if result is not None and result.ranks:
            self._check_tallies(self._game.tallies(state))
        return result

    def actions(self, state: Any, seat: int) -> Sequence[Any]:
        offered = self._game.actions(state, seat)
        if not isinstance(offered, Sequence):
            self._blame("actions", "offered", f"must return a list, if only [], not {brief(offered)}.")
        for action in offered:
            if not isinstance(action, self._actions):
                self._stray("actions", "offered", action)
        return offered

    def bot(self, turn: Turn[Any]) -> Any:
        action = self._game.bot(turn)
        if action is not None and not isinstance(action, self._actions):
            self._stray("bot", "bots", action)
        return action

    def redact(self, state: Any, seat: int, action: Any) -> Any:
        kept = self._game.redact(state, seat, action)
        if not isinstance(kept, self._actions):
            self._stray("redact", "replay", kept)
        return kept

    def _check_tallies(self, tallies: Any) -> None:
        try:
            checked_tallies(tallies, self._seats)
        except (TypeError, ValueError, msgspec.MsgspecError) as error:
            self._blame("tallies", "results", f"returned {brief(tallies)}, which cannot be counted: {error}")

    def _storable(self, method: str, state: Any) -> Any:
        if state is None:
            self._blame(method, "storage", "returned None. End every path through it with `return state`.")
        try:
            stored = self._decode(msgspec.json.encode(state))
        except (TypeError, ValueError, OverflowError, msgspec.MsgspecError) as error:
            advice = "Its fields must hold what their types say."
            if any(isinstance(each, Until) for _, each in objects_in(state, "")):
                advice = "time_left belongs in a view: keep the plain time in the state."
            self._blame(method, "storage", f"returned a state that cannot be stored: {error}. {advice}")
        if type(stored) is not type(state):
            self._blame(method, "storage", f"must return a {type(stored).__name__}, not {brief(state)}.")
        if stored != state:
            path, given, read = difference(state, stored, "state")
            problem = f"left {path} as {given}, which storage turns into {read}. Match the field's type."
            self._blame(method, "storage", problem)
        return state

    def _stray(self, method: str, proof: Proof, action: Any) -> NoReturn:
        known = " | ".join(each.__name__ for each in self._actions)
        self._blame(method, proof, f"gave {brief(action)}, but the class's actions are `{known}`.")

    def _blame(self, method: str, proof: Proof, problem: str) -> NoReturn:
        blame(self._game, method, proof, problem)


def _flaw_in(result: Any, seats: int) -> str | None:
    if not isinstance(result, Result):
        return "It must be None while the match goes on, and then Result(ranks, reason)."
    ranks, points = result.ranks, result.points
    if not _whole_numbers(ranks) or len(ranks) not in (0, seats):
        return f"`ranks` needs a whole number for each of the {seats} seats."
    all_lose = set(ranks) == {2}
    if ranks and not all_lose and (min(ranks) != 1 or max(ranks) > seats):
        return f"Ranks run from 1, for a win, to at most {seats}. ranks_by makes them from scores."
    if not isinstance(result.reason, str) or not result.reason.strip():
        return "`reason` needs a word or two on how the match ended."
    if points is not None and not (_whole_numbers(points) and len(points) == seats):
        return f"`points` needs a whole number for each of the {seats} seats."
    return None


def _whole_numbers(values: Any) -> bool:
    return isinstance(values, list | tuple) and all(
        type(each) is int and abs(each) < 2**31 for each in values
    )
