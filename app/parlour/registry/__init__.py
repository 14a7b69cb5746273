"""Finds games: built in, installed under an entry point, or in a file."""

import inspect
from collections.abc import Iterable
from importlib.metadata import entry_points
from pathlib import Path
from pkgutil import resolve_name

from parlour.errors import SetupError
from parlour.games import BUILT_IN
from parlour.registry.files import classes_in_file, games_among
from parlour.registry.vetting import AnyGame, GameClass, ui_file, vetted

__all__ = ["AnyGame", "GameClass", "find_game", "has_built_in_screens", "load_games", "ui_file", "vetted"]

ENTRY_POINTS = "parlour.games"


def load_games(files: Iterable[Path] = ()) -> list[AnyGame]:
    """The built-in games, the installed ones, then those defined in `files`."""
    from_files = [vetted(found) for file in files for found in classes_in_file(file)]
    # An author who has installed their game may still serve the file that they are working on.
    replaced = {game.id for game in from_files}
    installed = [game for game in map(vetted, _installed()) if game.id not in replaced]
    games: dict[str, AnyGame] = {}
    for game in [*map(find_game, BUILT_IN), *installed, *from_files]:
        # A file's subclass of a built-in game is a variant, which keeps the id so as to keep the screens.
        if game.id in games and not (game in from_files and _is_variant(game, games[game.id])):
            raise SetupError(f"Two games have the id {game.id!r}. Give {type(game).__name__} another.")
        games[game.id] = game
    return list(games.values())


def find_game(name: str | Path) -> AnyGame:
    """By its id, or by its file. `FILE:ID` picks one of several games in a file."""
    text = str(name)
    if isinstance(name, Path) or text.endswith(".py"):
        return _only_game_in(Path(name))
    file, _, game_id = text.rpartition(":")
    if file.endswith(".py"):
        return _only_game_in(Path(file), game_id)
    if text in BUILT_IN:
        return vetted(_built_in(text))
    for game_class in (installed := _installed()):
        if game_class.id == name:
            return vetted(game_class)
    for guess in (text, f"{text}.py"):
        if Path(guess).is_file():
            return _only_game_in(Path(guess))
    ids = ", ".join([*BUILT_IN, *(each.id for each in installed)])
    raise SetupError(f"There is no game {text!r}. Name a Python file, or one of: {ids}.")


def has_built_in_screens(game_id: str) -> bool:
    """The web app picks a game's screens by its id."""
    return game_id in BUILT_IN


def _only_game_in(file: Path, game_id: str | None = None) -> AnyGame:
    classes = classes_in_file(file)
    wanted = [each for each in classes if game_id in (None, each.id)]
    if len(wanted) != 1:
        raise SetupError(f"Name one of: {', '.join(f'{file}:{each.id}' for each in classes)}.")
    return vetted(wanted[0])


def _is_variant(game: AnyGame, of: AnyGame) -> bool:
    return of.id in BUILT_IN and type(of) is _built_in(of.id) and isinstance(game, type(of))


def _built_in(game_id: str) -> GameClass:
    found: GameClass = resolve_name(f"parlour.games.{BUILT_IN[game_id]}")
    return found


def _installed() -> list[GameClass]:
    """An entry point names a game's class, or a module that defines games."""
    classes: list[GameClass] = []
    for point in sorted(entry_points(group=ENTRY_POINTS), key=lambda point: point.name):
        origin = f"The installed game {point.name} ({point.value})"
        try:
            found = point.load()
        except Exception as error:
            raise SetupError(f"{origin} could not be loaded. {type(error).__name__}: {error}") from error
        members = vars(found).values() if inspect.ismodule(found) else [found]
        module = found.__name__ if inspect.ismodule(found) else getattr(found, "__module__", "")
        classes += games_among(members, module, origin)
    return list(dict.fromkeys(classes))
