"""Checking, limiting, changing and resetting passwords."""

from collections import Counter
from contextlib import ExitStack
from functools import partial

import pytest
from argon2 import PasswordHasher
from click.testing import CliRunner

from parlour import limits
from parlour.accounts import passwords
from parlour.cli.account import account
from tests.support.accounts import attempt, cheap_hashes, form, is_signed_in  # noqa: F401
from tests.support.api import PASSWORD
from tests.support.local import together

pytestmark = pytest.mark.usefixtures("cheap_hashes")
both = pytest.mark.on_both_paths

NEW = "a new password"


def change(client, current=PASSWORD, new=NEW):
    return client.post("/api/account/password", {"currentPassword": current, "newPassword": new})


def test_an_unknown_email_gets_the_same_error_after_the_same_work(api, monkeypatch):
    api.register("ada")
    work = []

    class Counting(PasswordHasher):
        def hash(self, *given):
            work.append(1)
            return super().hash(*given)

        def verify(self, *given):
            work.append(1)
            return super().verify(*given)

    monkeypatch.setattr(passwords, "_argon2", lambda: Counting(1, 8, 1))
    wrong, unknown = attempt(api, password="not the one"), attempt(api, "nobody")
    assert wrong.refusal == (401, "INVALID_CREDENTIALS") and wrong.content == unknown.content
    assert len(work) == 2


@both
def test_ten_wrong_passwords_a_minute_however_many_come_at_once(start_local):
    nodes = [start_local(), start_local()]
    api = nodes[0].api
    api.register("ada"), api.register("bob")
    assert {reply.status for reply in together([partial(attempt, api)] * 12)} == {200}
    for name in ("ada", "nobody"):
        guesses = [partial(attempt, node.api, name, "not the one") for node in nodes] * 7
        assert Counter(reply.status for reply in together(guesses)) == {401: 10, 429: 4}
    assert attempt(api, " ADA").headers["Retry-After"] == "60"
    assert attempt(api, "bob").status == attempt(nodes[0].api_from("10.0.0.2")).status == 200
    assert "@" not in str(nodes[0].sql("SELECT key FROM parlour.allowances"))
    nodes[0].wait(60)
    assert attempt(api).status == 200


def test_an_address_has_a_looser_limit_over_all_accounts(local, monkeypatch):
    monkeypatch.setattr(limits, "ADDRESS_WRONG_PASSWORDS_PER_MINUTE", 12)
    assert [attempt(local.api, f"name{n}").status for n in range(13)] == [401] * 12 + [429]


def test_guesses_with_a_session_are_limited_whatever_the_address(local):
    ada = local.api.register()
    for n in range(5):
        thief = ada.through(local.api_from(f"10.0.0.{n}"))
        assert change(thief, "not the one").json["error"]["details"] == {"field": "currentPassword"}
        assert thief.delete("/api/account", {"password": "not the one"}).status == 401
    assert change(ada).status == ada.delete("/api/account", {"password": PASSWORD}).status == 429


def test_a_login_that_waits_too_long_for_a_hash_is_turned_away_and_not_counted(local, monkeypatch):
    local.api.register("ada")
    monkeypatch.setattr(passwords, "WAIT_SECONDS", 0)
    with ExitStack() as busy:
        for _ in range(passwords.AT_ONCE):
            busy.enter_context(local.node.passwords.turn())
        assert {attempt(local.api).refusal for _ in range(11)} == {(503, "SERVICE_LIMIT")}
        assert local.api.post("/api/accounts", form("bob")).status == 503
        assert local.api.guest().create().status == 201
    assert attempt(local.api).status == 200


@both
def test_changing_the_password_ends_the_other_sessions(api):
    ada, other, bob = api.register("ada"), api.log_in("ada"), api.register("bob")
    assert change(ada, "not the one").status == 401 and change(ada, new="short").status == 400
    assert is_signed_in(other)
    assert change(ada).status == 204
    assert list(map(is_signed_in, (ada, other, bob))) == [True, False, True]
    assert (attempt(api).status, attempt(api, password=NEW).status) == (401, 200)


def test_a_login_that_a_change_of_password_overtakes_opens_no_session(local, monkeypatch):
    local.api.register("ada")
    matches = passwords.Hasher.matches

    def overtaken(*given):
        local.sql("UPDATE parlour.accounts SET password_hash = 'another'")
        return matches(*given)

    monkeypatch.setattr(passwords.Hasher, "matches", overtaken)
    assert attempt(local.api).refusal == (401, "INVALID_CREDENTIALS")


@both
def test_a_reset_link_works_once_within_its_hour(local):
    ada = local.api.register("Ada")
    environment = {"DATABASE_URL": local.url, "PARLOUR_PUBLIC_URL": "https://games.example"}

    def link(name):
        printed = CliRunner().invoke(account, ["reset-link", name], env=environment)
        page, token = printed.stdout.strip().split("#")
        assert page == "https://games.example/reset"
        return token

    def use(token):
        return local.api.post("/api/account/reset", {"token": token, "newPassword": NEW})

    replaced, token = link("ADA"), link(" ada@example.com")
    assert token not in str(local.sql("SELECT a::text FROM parlour.accounts a"))
    assert use(replaced).status == use("").status == 400 and is_signed_in(ada)
    assert sorted(reply.status for reply in together([partial(use, token)] * 3)) == [200, 400, 400]
    assert not is_signed_in(ada) and attempt(local.api, password=NEW).status == 200

    late = link("ada")
    local.sql("UPDATE parlour.accounts SET reset_expires_at = reset_expires_at - interval '1 hour'")
    assert use(late).json["error"]["details"]["reason"] == "reset_invalid"
    unknown = CliRunner().invoke(account, ["reset-link", "bob"], env=environment)
    assert unknown.exit_code == 1 and unknown.stdout == ""


def test_a_reset_link_leads_to_the_usual_address_and_says_how_to_change_it(local):
    local.api.register("Ada")
    printed = CliRunner().invoke(account, ["reset-link", "ada"], env={"DATABASE_URL": local.url})
    assert printed.stdout.startswith("http://127.0.0.1:8000/reset#") and "--url" in printed.stderr


@pytest.mark.parametrize("url", ["games.example", "https://games.example/admin", "https://", ""])
def test_no_link_is_made_for_what_is_not_a_site(local, url):
    local.api.register("Ada")
    printed = CliRunner().invoke(
        account, ["reset-link", "ada", "--url", url], env={"DATABASE_URL": local.url}
    )
    assert printed.exit_code == 2 and "https://games.example" in printed.stderr
    assert local.sql("SELECT 1 FROM parlour.accounts WHERE reset_expires_at IS NOT NULL") == []
