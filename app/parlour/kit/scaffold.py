"""`parlour new`: the template, under an author's own name for it."""

import json
import keyword
import re
import sys
import unicodedata
from pathlib import Path

from parlour.errors import SetupError
from parlour.registry import has_built_in_screens

_TEMPLATE = Path(__file__).with_name("template.py")
_LONGEST = 60
_LIBRARIES = {*sys.stdlib_module_names, "parlour", "msgspec", "pytest"}


def write_game(name: str) -> Path:
    """`name` may have a folder before it, and `.py` after it."""
    file = Path(f"{name.removesuffix('.py')}.py")
    stem = file.name.removesuffix(".py")
    if not name.isprintable() or len(stem) > _LONGEST or not any(char.isalnum() for char in stem):
        raise SetupError(f"A name needs a letter or a digit, and at most {_LONGEST} printable characters.")
    if stem in _LIBRARIES:
        raise SetupError(f"{file.name} would hide Python's own module {stem}. Try `parlour new {stem}_game`.")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("x", encoding="utf-8") as new:
            new.write(_source(stem))
    except OSError as error:
        problem = (
            "already exists, and was left as it is"
            if file.exists()
            else f"cannot be written: {error.strerror}"
        )
        raise SetupError(f"{file} {problem}.") from None
    return file


def _source(name: str) -> str:
    template = _TEMPLATE.read_text(encoding="utf-8")
    spaced = re.sub(r"[-_\s]+|(?<=[a-z])(?=[A-Z])", " ", name).split()
    title = " ".join(word[0].upper() + word[1:] for word in spaced)
    plain = unicodedata.normalize("NFKD", title.replace("'", "")).encode("ascii", "ignore").decode()
    words = re.findall(r"[A-Za-z0-9]+", plain) or ["My", "Game"]

    game_id = "-".join(words).lower()[:40].rstrip("-")
    if has_built_in_screens(game_id):
        game_id = f"my-{game_id}"
    class_name = "".join(word.capitalize() for word in words)
    # It must not take the place of a name that the template's code uses.
    taken = re.search(rf"(?<=[ (\[]){class_name}(?=[(\[\]:,\n])|import .*\b{class_name}\b", template)
    if taken or keyword.iskeyword(class_name) or not class_name.isidentifier():
        class_name = f"The{class_name}"
    renamed = template.replace("class MyGame(", f"class {class_name}(").replace('"my-game"', f'"{game_id}"')
    return renamed.replace('"My Game"', json.dumps(title, ensure_ascii=False))
