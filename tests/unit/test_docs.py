"""What the documentation links to, names and states is what there is."""

import re
import shlex
from urllib.parse import unquote

import click
import pytest

from parlour.cli import main
from parlour.settings import Settings, read_settings
from tests.support import ROOT

README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]
SETTINGS = (ROOT / "docs/operations.md").read_text() + (ROOT / "docs/relay.md").read_text()
FENCED = re.compile(r"^ *```.*?^ *```$", re.S | re.M)

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return FENCED.sub("", page.read_text())


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.+)$", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def local_links(page):
    for link in re.findall(r"\]\((?!https?://)([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page))):
        path, _, anchor = unquote(link).partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def mistakes_in(words):
    """The words of a command line that name no command or option of `parlour`."""
    command = main
    while isinstance(command, click.Group) and words and not words[0].startswith("-"):
        name, *words = words
        if not (command := command.get_command(click.Context(command), name)):
            return [name]
    known = {"--help", *(name for each in command.params for name in each.opts + each.secondary_opts)}
    named = [word.strip("[]").partition("=")[0] for word in words]
    return [name for name in named if name.startswith("--") and name not in known]


@each_page
def test_links_lead_somewhere(page):
    assert [
        f"{file.name}#{anchor}"
        for file, anchor in local_links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ] == []


def test_the_readme_lists_every_page():
    assert set(PAGES) - {README} - {file for file, _ in local_links(README)} == set()


@each_page
def test_commands_and_their_options_exist(page):
    lines = re.findall(r"(?:^ *|`)parlour ([a-z-][^`\n]*)", page.read_text(), re.M)
    assert [word for line in lines for word in mistakes_in(shlex.split(line, comments=True))] == []


def test_a_wrong_command_or_option_would_be_noticed():
    assert mistakes_in(["catalog", "import", "--dry-run", "--wet-run", "pairs.csv"]) == ["--wet-run"]
    assert mistakes_in(["catalog", "improt"]) == ["improt"]


def test_every_setting_is_documented():
    assert [name for name in Settings.__struct_fields__ if f"`PARLOUR_{name.upper()}`" not in SETTINGS] == []


def test_each_stated_default_is_the_real_one():
    stated = re.findall(r"^\| `(PARLOUR_\w+)` \| ([\d,]+|true|false) \|", SETTINGS, re.M)
    assert len(stated) > 20
    for name, default in stated:
        field = name.removeprefix("PARLOUR_").lower()
        given = read_settings({name: default.replace(",", "")})
        assert getattr(given, field) == getattr(Settings(), field), name
