"""What a match of Word Pairs remembers, and the moves that change it."""

from typing import Annotated, Literal

from msgspec import Meta

from parlour.games.word_pairs.pairs import MAX_GUESS, Category, Pair
from parlour.sdk import Action, Data, ranks_by

ROUNDS = 8
STAGE_POINTS = (5, 3, 2, 1)
UNSOLVED_MS = 80_000
# How a player's round can end: solved at one of the stages, or not at all.
OUTCOMES = ("stage0", "stage1", "stage2", "stage3", "unsolved")

Step = Literal["choosing", "answering", "summary", "over"]
STEP_MS: dict[Step, int] = {"choosing": 20_000, "answering": 20_000, "summary": 6_000, "over": 0}

RoundNumber = Annotated[int, Meta(ge=1, le=ROUNDS)]
StageNumber = Annotated[int, Meta(ge=0, le=len(STAGE_POINTS) - 1)]


class Choose(Action, omit_defaults=True):
    category: str
    round: RoundNumber | None = None


class Guess(Action):
    round: RoundNumber
    stage: StageNumber
    text: Annotated[str, Meta(max_length=MAX_GUESS)]


class Pass(Action):
    """Give up this stage's answer. The journal keeps a wrong guess as one of these."""

    round: RoundNumber
    stage: StageNumber


Move = Choose | Guess | Pass


class Solve(Data):
    stage: int
    time_ms: int


class Sheet(Data):
    """One seat's score."""

    points: int = 0
    total_ms: int = 0
    solve: Solve | None = None
    missed: bool = False
    """Whether this stage's one answer has been spent."""

    @property
    def may_answer(self) -> bool:
        return self.solve is None and not self.missed


class PastRound(Data):
    category: str
    prompt: str
    answer: str


class Attempts(Data, array_like=True):
    """How a round went."""

    riddle: str
    outcomes: str
    """For each seat a digit, its place in OUTCOMES, or a dash if it was away and had not solved."""


class State(Data):
    sheets: list[Sheet]
    categories: list[str]
    anchor: int
    seen: list[str]
    """The ids of the pairs that this room has drawn, oldest first."""
    past: list[PastRound]
    step: Step = "choosing"
    due: int = 0
    round: int = 0
    stage: int = 0
    began: int = 0
    chooser: int | None = None
    first_solver: int | None = None
    pair: Pair | None = None
    cards: tuple[Category, ...] = ()
    """Those of the categories that a client does not know by their ids alone."""
    attempts: list[Attempts] = []

    def ranks(self) -> list[int]:
        return ranks_by([(-sheet.points, sheet.total_ms) for sheet in self.sheets])
