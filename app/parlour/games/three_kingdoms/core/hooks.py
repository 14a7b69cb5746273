"""How generals and equipment join in: each is a list of hooks, which the core looks up by what they are `on`.

A hook is a `Rule` or a `Conversion` from here, or a `Trigger` or an `Active` from `abilities.py`.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct

from parlour.games.three_kingdoms.core.state import Effect, State
from parlour.games.three_kingdoms.deck import NAMES
from parlour.games.three_kingdoms.wire.view import KingdomsGeneral, KingdomsSkill
from parlour.games.three_kingdoms.wire.words import CardId, CardName, Faction, Gender, Slot

T = TypeVar("T")

Moment = Literal[
    "start_phase",
    "draw_phase",  # Raised by a DrawPhase.
    "discard_phase",  # DiscardPhase
    "end_phase",
    "targeted",  # Attack, like the next six, in this order. This and `attacked` are the target's.
    "attacking",
    "attacked",
    "pressing",
    "dodged",
    "hitting",
    "wounded_target",
    "demanded",  # Demand, once for each card.
    "trick_done",
    "judging",  # Judge, with its card turned up.
    "judged",  # Judge, with its result fixed.
    "hurt",  # Hurt, for damage and for lost HP.
    "peach",  # EatPeaches
    "lost_cards",  # Loss
]

# By what the hooks are on, and then by the general or the card that has them.
_HOOKS: defaultdict[object, dict[str | None, Sequence[Any]]] = defaultdict(dict)
_OVERHEARD: set[Moment] = set()


class Query(Generic[T]):
    """A value that a player's standing rules may change."""

    def __init__(self, usual: T) -> None:
        self._usual = usual
        self._owners = _HOOKS[self].keys()

    def of(self, state: State, seat: int) -> T:
        value, player, owners = self._usual, state.players[seat], self._owners
        # Most players have no rule for most queries, and each view asks one of every player.
        if player.general in owners or (
            player.equipment and not owners.isdisjoint(player.equipment.values())
        ):
            for rule in hooks_on(self, state, seat):
                value = rule.change(state, seat, value)
        return value


UNLIMITED = 1_000

RANGE = Query(1)
NEARER = Query(0)
"""Taken off the player's distance to others."""
FARTHER = Query(0)
"""Added to others' distance to the player."""
TRICK_REACH = Query(1)
STRIKE_LIMIT = Query(1)
STRIKE_TARGETS = Query(1)
IGNORES_ARMOUR = Query(False)
DODGES_DEMANDED = Query(1)
STRIKES_DEMANDED = Query(1)
"""Of the player's opponent, each time in a Duel."""
DAMAGE_BONUS = Query(0)
CARDS_DRAWN = Query(2)
IMMUNITIES: Query[tuple[CardName, ...]] = Query(())
"""The cards that cannot name the player as their target."""


class Rule(Struct, Generic[T], frozen=True):
    """A standing rule. What it does must follow from public facts, since others can tell."""

    sort: ClassVar[str] = "query"

    skill: str
    on: Query[T]
    change: Callable[[State, int, T], T]
    """From the state, the owner's seat and the value so far."""
    lord: bool = False


def sets(skill: str, query: Query[T], value: T) -> Rule[T]:
    return Rule(skill, query, lambda state, seat, before: value)


def adds(skill: str, query: Query[int], more: int) -> Rule[int]:
    return Rule(skill, query, lambda state, seat, before: before + more)


class Conversion(Struct, frozen=True):
    """Lets `size` hand cards that fit be used, or given in response, as one `card`."""

    sort: ClassVar[str] = "query"
    on: ClassVar[str] = "conversion"

    skill: str
    card: CardName
    fits: Callable[[CardId], bool]
    size: int = 1
    when: Callable[[State, int], bool] = lambda state, seat: True
    lord: bool = False


class Gear(Struct, frozen=True):
    slot: Slot
    range: int | None


GENERALS: dict[str, KingdomsGeneral] = {}
GEAR: dict[CardName, Gear] = {}


def general(name: str, faction: Faction, gender: Gender, hp: int, *hooks: Any) -> None:
    """Add a general to the game. Hooks with the same `skill` are one skill."""
    skills: dict[str, KingdomsSkill] = {}
    for hook in hooks:
        skills.setdefault(hook.skill, KingdomsSkill(hook.skill, hook.sort, hook.lord))
    GENERALS[name] = KingdomsGeneral(name, faction, gender, hp, list(skills.values()))
    _index(name, hooks)


def gear(name: CardName, slot: Slot, *hooks: Any, reach: int | None = None) -> None:
    GEAR[name] = Gear(slot, reach)
    for card in (card for card in NAMES if NAMES[card] == name):
        _index(card, [sets(name, RANGE, reach), *hooks] if reach else hooks)


def hooks_on(key: object, state: State, seat: int) -> Sequence[Any]:
    """A player's hooks for a query, a moment, "conversion" or "active": skills first, then equipment."""
    player, owned = state.players[seat], _HOOKS[key]
    hooks = owned.get(player.general, ())
    if hooks and player.role != "lord":
        hooks = [hook for hook in hooks if not hook.lord]
    for card in player.equipment.values():
        if card in owned:
            hooks = [*hooks, *owned[card]]
    return hooks if player.alive else ()


def raised(moment: Moment, state: State, seat: int) -> list[Effect[None]]:
    """The triggers to run, in order, at a moment that concerns this seat. Each checks its own condition."""
    heard: list[Any]
    if moment in _OVERHEARD:
        heard = [
            trigger(owner)
            for owner in state.living_from(state.current)
            for trigger in hooks_on(moment, state, owner)
            if owner == seat or trigger.anyone
        ]
    elif triggers := hooks_on(moment, state, seat):
        heard = [trigger(seat) for trigger in triggers]
    else:
        return []
    if len(heard) > 1:
        heard.sort(key=lambda trigger: trigger.may)
    return heard


def general_of(state: State, seat: int) -> KingdomsGeneral | None:
    return GENERALS.get(state.players[seat].general or "")


def gender_of(state: State, seat: int) -> Gender:
    return shown.gender if (shown := general_of(state, seat)) else "male"


def faction_of(state: State, seat: int) -> Faction | None:
    return shown.faction if (shown := general_of(state, seat)) else None


def _index(owner: str, hooks: Sequence[Any]) -> None:
    for hook in hooks:
        _HOOKS[hook.on][owner] = [each for each in hooks if each.on == hook.on]
        if getattr(hook, "anyone", False):
            _OVERHEARD.add(hook.on)
