"""Finding games by id, entry point and file."""

import sys
from pathlib import Path

import pytest

from parlour.errors import SetupError
from parlour.games import BUILT_IN
from parlour.kit import Table, check
from parlour.registry import find_game, load_games
from tests.support import FILL

SOURCE = FILL.read_text()


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Lays out a package as an installer would."""

    def install(entry_point, source=SOURCE):
        (tmp_path / "boxed_fill.py").write_text(source)
        (info := tmp_path / "boxed_fill-1.dist-info").mkdir()
        (info / "METADATA").write_text("Metadata-Version: 2.1\nName: boxed-fill\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[parlour.games]\nfill = {entry_point}\n")
        monkeypatch.syspath_prepend(tmp_path)

    yield install
    sys.modules.pop("boxed_fill", None)


@pytest.mark.parametrize("entry_point", ["boxed_fill:Fill", "boxed_fill"])
def test_an_installed_game_is_offered_after_the_built_in_ones(install, entry_point):
    install(entry_point)
    assert [game.id for game in load_games()] == [*BUILT_IN, "fill"]
    assert type(find_game("fill")).__module__ == "boxed_fill"


def test_a_file_takes_the_place_of_its_installed_copy(install):
    install("boxed_fill:Fill")
    [served] = [game for game in load_games([FILL]) if game.id == "fill"]
    assert type(served).__module__ != "boxed_fill"


@pytest.mark.parametrize(
    ("entry_point", "message"),
    [("boxed_fill:Gone", "could not be loaded"), ("boxed_fill:Board", "no subclass")],
)
def test_a_broken_installed_game_is_named(install, entry_point, message):
    install(entry_point)
    with pytest.raises(SetupError, match=rf"installed game fill \({entry_point}\) .*{message}"):
        load_games()
    assert find_game("chess").id == "chess"


def with_sibling(folder, sibling):
    folder.mkdir()
    (folder / "sizes.py").write_text(sibling)
    (file := folder / "game.py").write_text(SOURCE.replace("CELLS = 64", "from sizes import CELLS"))
    return file


def test_each_file_imports_its_own_siblings_also_in_other_processes(tmp_path):
    small, large = (with_sibling(tmp_path / f"of {cells}", f"CELLS = {cells}") for cells in (4, 9))
    assert [len(Table(file).view()["cells"]) for file in (small, large, small)] == [4, 9, 4]
    assert check(large, games=1).endings == {"full": 1}


@pytest.mark.parametrize(
    "sibling", ["CELLS = 4\n1 / 0", "CELLS = 4\nif:", "import random\nCELLS = random.randint(4, 9)"]
)
def test_a_mistake_in_a_sibling_is_placed_there(tmp_path, sibling):
    with pytest.raises(SetupError, match=r"sizes.py, line 2"):
        find_game(with_sibling(tmp_path / "game", sibling))


def test_a_seeded_generator_and_a_scripts_own_timing_are_allowed(tmp_path):
    extra = 'import random, time\nrandom.Random(1).random()\nif __name__ == "__main__":\n    time.time()\n'
    (file := tmp_path / "game.py").write_text(SOURCE + extra)
    assert find_game(file).id == "fill"


def test_one_of_several_games_in_a_file_is_named_after_a_colon(tmp_path):
    (file := tmp_path / "games.py").write_text(SOURCE + 'class Other(Fill):\n    id = "other"\n')
    with pytest.raises(SetupError, match=r"Name one of: .*games.py:fill, .*games.py:other"):
        find_game(file)
    assert find_game(f"{file}:other").id == "other"


def test_a_misspelt_method_is_named(tmp_path):
    file = tmp_path / "game.py"
    file.write_text(Path(FILL).read_text() + "\n    def on_presense(self, state, seat, presence, ctx): ...\n")
    with pytest.raises(
        SetupError, match=r"line \d+: Parlour never calls on_presense. Did you mean on_presence"
    ):
        find_game(str(file))
