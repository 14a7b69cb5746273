"""Everything that a game's author imports."""

from parlour.sdk.chance import Chance
from parlour.sdk.flow import Flow, Play, Prompt, Question, Step
from parlour.sdk.game import (
    Action,
    Context,
    Data,
    Game,
    Illegal,
    Lobby,
    Mode,
    Presence,
    Result,
    Tally,
    Turn,
    ranks_by,
    snake_case,
)
from parlour.sdk.log import Log, LogView, with_empty_log
from parlour.sdk.timing import time_left

__all__ = [
    "Action",
    "Chance",
    "Context",
    "Data",
    "Flow",
    "Game",
    "Illegal",
    "Lobby",
    "Log",
    "LogView",
    "Mode",
    "Play",
    "Presence",
    "Prompt",
    "Question",
    "Result",
    "Step",
    "Tally",
    "Turn",
    "ranks_by",
    "snake_case",
    "time_left",
    "with_empty_log",
]
