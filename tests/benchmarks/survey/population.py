"""What a site holds before anything is timed. All of it is in proportion to its accounts."""

from parlour.db.pool import connect
from tests.benchmarks.archive import fill_with_history
from tests.benchmarks.league import BUSIEST, fill_with_league, lay_signposts
from tests.support.catalog import Desk, large_file
from tests.support.history import begin
from tests.support.relay import pretend_node
from tests.support.staff import switch

MATCHES_PER_ACCOUNT = 5
ACCOUNTS_PER_OPEN_ROOM = 100
ACCOUNTS_PER_CLOSED_ROOM = 10
# A catalogue may hold 10,000, and errands add some.
MOST_PAIRS, FEWEST_PAIRS = 9_000, 270

_THE_REST = """
    UPDATE parlour.profiles SET listed = true WHERE username IS NOT NULL;
    INSERT INTO parlour.standings (profile, game, matches, wins, points, first_win_at, listed)
    SELECT profile, 'word-pairs', 50, 1 + random() * 40, random() * 9000,
           now() - random() * interval '1 year', true
    FROM parlour.accounts;

    INSERT INTO parlour.audit (event, actor_role, target_kind, target_id, details)
    SELECT 'suggestions_unlocked', 'system', 'player', profile, '{{}}' FROM parlour.accounts;

    INSERT INTO parlour.proposals (kind, status, title, word, records)
    SELECT 'word', (ARRAY['gathering', 'review', 'rejected'])[1 + n % 3],
           'word ' || n, 'word ' || n, '{{NULL}}'
    FROM generate_series(1, {accounts} / 10) AS n;

    INSERT INTO parlour.queue (profile, ticket, game, mode, rated, joined_at, last_seen)
    SELECT profile, gen_random_uuid(), 'chess', 'correspondence', true, {later}, {later}
    FROM parlour.accounts JOIN parlour.profiles ON id = profile WHERE username LIKE 'player%50';

    -- Too far apart for anyone in the queue to be matched.
    INSERT INTO parlour.ratings
        (profile, game, mode, rating, deviation, volatility, games, wins, losses, draws, played_at)
    SELECT profile, game, mode, 1000 * row_number() OVER (), 80, 0.06, 1, 1, 0, 0, now() FROM parlour.queue;

    INSERT INTO parlour.rating_changes (profile, game, mode, number, match, outcome, before, after, opponents)
    SELECT profile, game, mode, row_number() OVER (PARTITION BY game, mode ORDER BY finished_at), match,
           outcome, ARRAY[rating_before, 80, 0.06], ARRAY[rating_after, 80, 0.06], '[]'
    FROM parlour.seats WHERE rating_before IS NOT NULL
     AND profile = (SELECT id FROM parlour.profiles WHERE username = '{busiest}');
"""


def pairs_for(accounts):
    return max(FEWEST_PAIRS, min(MOST_PAIRS, accounts * 9 // 20))


def populate(site, databases):
    url, api, accounts = site.admin_url, site.local.api, site.accounts
    fill_with_league(url, accounts, accounts * MATCHES_PER_ACCOUNT, site.chance.random())
    fill_with_history(databases, url, accounts // ACCOUNTS_PER_CLOSED_ROOM)
    for _ in range(max(1, accounts // ACCOUNTS_PER_OPEN_ROOM)):
        api.room(1, public=True, capacity=10)
        begin([api.guest(), api.guest()], game="fill", public=True)
    assert Desk(site.owner).upload(large_file(site.pairs, f" {site.word()}")).ok
    pretend_node(url)
    for name in ("nominations", "suggestions", "roles"):
        switch(url, name)
    with connect(url) as connection:
        connection.execute(_THE_REST.format(accounts=accounts, later=site.later, busiest=BUSIEST))
        lay_signposts(connection)
        connection.execute("VACUUM ANALYZE")
