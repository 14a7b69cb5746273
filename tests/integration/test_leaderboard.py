"""The leaderboard's total, which is kept rather than counted, and its pages."""

import random
from functools import partial

from parlour.db.pool import connect
from tests.support.database import sql
from tests.support.local import together

ADD_PLAYERS = """
    WITH players AS (
        INSERT INTO parlour.profiles (alias, icon, listed)
        SELECT n, 'otter', n %% 3 > 0 FROM generate_series(1, %s) AS n RETURNING *
    )
    INSERT INTO parlour.standings (profile, game, matches, wins, points, listed)
    SELECT id, game, 1, 1, -alias::int, listed FROM players, unnest(%s::text[]) AS game
"""
KEPT = "SELECT game, sum(players) FROM parlour.leaderboard_sizes GROUP BY game HAVING sum(players) <> 0"
COUNTED = "SELECT game, count(*) FROM parlour.standings WHERE listed GROUP BY game"


def totals(url):
    kept = dict(sql(url, KEPT))
    assert kept == dict(sql(url, COUNTED))
    return kept


def opt(guest, listed):
    assert guest.request("PATCH", "/api/me", {"listed": listed}).ok


def test_the_total_follows_first_matches_and_opting_in_and_out(local):
    def total():
        return local.api.get("/api/leaderboard?game=fill").ok["pagination"]["total"]

    code, (ann, bob) = local.api.room(game="fill", ready=True)
    opt(ann, True)
    assert total() == 0
    local.wait(300)
    assert total() == 1
    assert ann.send(code, "rematch").ok and all(
        each.send(code, "ready", ready=True).ok for each in (ann, bob)
    )
    local.wait(300)
    assert (ann.get("/api/me").ok["records"][0]["matches"], total()) == (2, 1)
    for guest, listed, expected in [(bob, True, 2), (bob, True, 2), (ann, False, 1), (bob, False, 0)]:
        opt(guest, listed)
        assert total() == expected


def test_the_total_follows_what_an_operator_does_in_sql(database_url):
    sql(database_url, ADD_PLAYERS, [9, ["a", "b"]])
    for statement, expected in [
        ("DELETE FROM parlour.profiles WHERE alias IN ('1', '3')", {"a": 5, "b": 5}),
        ("UPDATE parlour.standings SET game = 'c' WHERE game = 'b'", {"a": 5, "c": 5}),
        ("UPDATE parlour.profiles SET listed = true", {"a": 7, "c": 7}),
        ("DELETE FROM parlour.standings WHERE game = 'a'", {"c": 7}),
        ("TRUNCATE parlour.standings", {}),
    ]:
        sql(database_url, statement)
        assert totals(database_url) == expected


def test_writers_of_the_total_never_wait_for_each_other_and_one_that_rolls_back_leaves_no_mark(database_url):
    sql(database_url, ADD_PLAYERS, [1, ["a", "b"]])
    with connect(database_url) as first, connect(database_url) as second:
        for connection in (first, second):
            connection.execute("BEGIN; SET LOCAL lock_timeout = '1s'")
        # In opposite orders, which with one row for each game would be a deadlock.
        for connection, game in [(first, "a"), (second, "b"), (first, "b"), (second, "a")]:
            connection.execute(ADD_PLAYERS, [1, [game]])
        assert totals(database_url) == {"a": 1, "b": 1}
        first.execute("COMMIT")
        second.execute("ROLLBACK")
    assert totals(database_url) == {"a": 2, "b": 2}


def test_the_total_stays_exact_while_matches_end_and_players_opt_in_on_several_nodes(start_local):
    nodes = [start_local() for _ in range(3)]
    rooms = [nodes[0].api.room(game="fill", ready=True) for _ in range(6)]
    nodes[0].clock.time += 300_000

    def dither(code, guest, chance):
        for turn in range(6):
            opt(guest.through(chance.choice(nodes).api), turn % 2 == 1)
            if turn == 1:
                assert guest.through(chance.choice(nodes).api).view(code)["phase"] == "finished"

    seats = [(code, guest) for code, guests in rooms for guest in guests]
    together(partial(dither, *seat, random.Random(seed)) for seed, seat in enumerate(seats))
    assert totals(nodes[0].url) == {"fill": 12}
    [(rows,)] = nodes[0].sql("SELECT count(*) FROM parlour.leaderboard_sizes")
    assert rows <= len(seats)


def test_pages_cover_the_board_once_and_one_past_the_end_is_empty(local):
    local.sql(ADD_PLAYERS, 30, ["word-pairs", "fill"])
    pages = [local.api.get(f"/api/leaderboard?limit=7&page={page}").ok for page in (1, 2, 3, 4, 1_000_000)]
    shown = [(row["rank"], int(row["alias"])) for page in pages for row in page["items"]]
    assert shown == list(enumerate((n for n in range(1, 31) if n % 3), 1))
    assert [len(page["items"]) for page in pages] == [7, 7, 6, 0, 0]
    assert {(page["pagination"]["total"], page["pagination"]["totalPages"]) for page in pages} == {(20, 3)}


def test_deep_pages_are_exact_before_signposts_are_laid_and_as_players_come_move_and_go(local):
    in_order = """
        SELECT alias FROM parlour.standings s JOIN parlour.profiles ON id = profile
        WHERE s.listed AND game = 'fill' ORDER BY wins DESC, points DESC, first_win_at, profile
    """
    shuffle = """
        UPDATE parlour.standings
        SET matches = 9, wins = abs(hashtext(profile || 'w' || wins)) % 3,
            points = hashtext(profile || 'p') % 2,
            first_win_at = now() + nullif(hashtext(profile || 't') % 3, 0) * interval '1 microsecond'
    """
    lay = "SELECT parlour.lay_signposts(least_moves => 1, spacing => 7)"
    local.sql(ADD_PLAYERS, 330, ["fill"])
    for change in [
        shuffle,
        lay,
        shuffle,
        "DELETE FROM parlour.profiles WHERE alias LIKE '%7'",
        lay,
        "UPDATE parlour.profiles SET listed = NOT listed WHERE alias LIKE '%3'",
        "TRUNCATE parlour.ratings",
    ]:
        local.sql(change)
        pages = [local.api.get(f"/api/leaderboard?game=fill&limit=50&page={n}").ok for n in range(1, 7)]
        assert [(row["alias"],) for page in pages for row in page["items"]] == local.sql(in_order)
    local.sql(lay)
    local.sql("TRUNCATE parlour.standings")
    assert local.sql("SELECT FROM parlour.signposts UNION ALL SELECT FROM parlour.board_moves") == []
