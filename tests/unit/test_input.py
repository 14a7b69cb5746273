"""Aliases, JSON and settings, as they come in."""

import json

import pytest

from parlour.errors import SetupError
from parlour.identity.profiles import ICONS, clean_alias, random_alias
from parlour.settings import Settings, read_settings
from parlour.wire import parse_object
from tests.support import ROOT
from tests.support.table import refused


@pytest.mark.parametrize(
    "alias",
    ["A", "x" * 24, "<b>A&B</b>", "=1+1", "Олена", "สมชาย", "می\u200cخواهم", "👩\u200d🚀", "🫩", "名前"],
)
def test_an_alias_in_any_script_is_kept_as_it_is(alias):
    assert clean_alias(alias) == alias


def test_an_alias_is_trimmed():
    assert clean_alias("  Ann \u00a0Lee ") == "Ann Lee"


@pytest.mark.parametrize("alias", ["a\0", "a\nb", "\u202eevil", "a\u2066b", "a\u200bb", "a\u2028b", "a\x9b"])
def test_an_alias_with_a_control_is_refused(alias):
    with refused("INVALID_REQUEST", "alias_control"):
        clean_alias(alias)


@pytest.mark.parametrize(
    "alias", ["", "  ", "\u3164", "\u2800", "\u200d", "\u0301", "\ufe0f", "\u115f \uffa0"]
)
def test_an_alias_with_nothing_visible_is_refused(alias):
    with refused("INVALID_REQUEST", "alias_blank"):
        clean_alias(alias)


def test_an_alias_of_25_characters_is_refused():
    with refused("INVALID_REQUEST", "alias_long"):
        clean_alias("x" * 25)


@pytest.mark.parametrize("icon", ICONS)
def test_each_icon_has_a_picture_and_gives_a_valid_alias(icon):
    alias = random_alias(icon)
    assert clean_alias(alias) == alias and alias.endswith(icon.title())
    assert (ROOT / f"app/web/src/art/icons/{icon}.svg").is_file()


def nested(levels):
    return b'{"a":' + b"[" * (levels - 1) + b"]" * (levels - 1) + b"}"


def test_json_may_be_16_levels_deep_and_16_kib_long():
    assert parse_object(nested(16))
    assert parse_object(json.dumps({"a": [[]] * 100}).encode())
    assert parse_object(b'{"a":1}'.ljust(16 * 1024)) == {"a": 1}
    with refused("TOO_LARGE"):
        parse_object(b'{"a":1}'.ljust(16 * 1024 + 1))


@pytest.mark.parametrize(
    "body",
    [
        nested(17),
        nested(8000),
        b"",
        b"[]",
        b"{",
        b'{"a":"\xff"}',
        b'{"a":"\\ud800"}',
        b'{"a":1e999}',
        b'{"a":NaN}',
    ],
    ids=lambda body: repr(body[:24]),
)
def test_other_bytes_are_an_invalid_request(body):
    with refused("INVALID_REQUEST"):
        parse_object(body)


def test_settings_come_from_the_environment():
    environ = {
        "PARLOUR_AWAY_SECONDS": " 30",
        "PARLOUR_RATE_LIMITS": "False",
        "PARLOUR_ORIGINS": "https://A.example/, http://b.example:8000",
        "PARLOUR_TRUSTED_PROXIES": "127.0.0.1,::1",
        "PARLOUR_PUBLIC_URL": "",
        "PARLOUR_CHROMIUM": "not the server's business",
    }
    assert read_settings(environ) == Settings(
        away_seconds=30,
        rate_limits=False,
        origins=("https://a.example", "http://b.example:8000"),
        trusted_proxies=("127.0.0.1/32", "::1/128"),
    )


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PARLOUR_AWAY_SECONDS", "soon"),
        ("PARLOUR_AWAY_SECONDS", "0"),
        ("PARLOUR_ORIGINS", "*"),
        ("PARLOUR_PUBLIC_URL", "games.example"),
        ("PARLOUR_TRUSTED_PROXIES", "nginx"),
        ("PARLOUR_AWAY_SECOND", "30"),
    ],
)
def test_a_bad_setting_is_refused_by_name(name, value):
    with pytest.raises(SetupError, match=name):
        read_settings({name: value})
