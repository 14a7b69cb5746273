"""Whole matches on the hosted path, through short-lived processes, however Realtime behaves."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.matches import choose, gather, solve, standings
from tests.browser.support.party import MARGIN_SECONDS
from tests.browser.support.phones import button, guess, heading, shows
from tests.browser.support.traffic import POLL, Traffic, freeze_polls, scripts_loaded
from tests.support import assets

ROUNDS = 8


class Match:
    """Two friends in browsers. The first solves each pair at once, and the second after a hint."""

    def __init__(self, site, phones):
        self.site = site
        self.traffic = []
        phones.on_page = lambda page: self.traffic.append(Traffic(page))
        self.code, self.pages = gather(phones, site.url, 2)
        self.watcher = site.api.guest()
        assert self.watcher.send(self.code, "observe").ok
        self.rounds = 0

    def view_of(self, page):
        return page.request.get(f"{self.site.url}/api/rooms/{self.code}").json()

    def wait_for_channels(self, number=1):
        for traffic in self.traffic:
            traffic.wait_for_channel(number)

    def skip(self, seconds, *, by_cron=False):
        """The watcher's request fires the deadline, which is quicker than waiting for cron."""
        self.site.skip(seconds + MARGIN_SECONDS)
        if not by_cron:
            self.watcher.view(self.code)

    def start(self, **how):
        for page in self.pages:
            button(page, "I’m ready!").tap()
        for page in self.pages:
            expect(heading(page)).to_have_text("Here we go!")
        self.skip(10, **how)
        shows(self.pages[0], "Round 1 of 8")

    def play(self, rounds, midway=lambda: None):
        first, second = self.pages
        for _ in range(rounds):
            pair = choose(self.site, self.code, self.pages, self.rounds)
            solve(first, pair)
            midway()
            expect(heading(second)).to_have_text(pair["prompt"])
            guess(second, "no idea")
            shows(second, pair["hints"][0])
            solve(second, pair)
            for page in self.pages:
                expect(heading(page)).to_have_text(f"The answer is {pair['answer']}")
            self.skip(6)
            self.rounds += 1

    def finish(self):
        self.play(ROUNDS - self.rounds)
        for page in self.pages:
            expect(standings(page)).to_have_text(["40 points", "24 points"])
        self.check(transport="realtime")

    def check(self, transport):
        for page, traffic in zip(self.pages, self.traffic, strict=True):
            assert scripts_loaded(page) == {"index", "word-pairs", transport} - {None}
            assert traffic.console_errors == []
            # What `scripts/bench hosted.match` charges each player for.
            files = {url.removeprefix(self.site.url) for url in traffic.requests if "/assets/" in url}
            print(f"{len(files)} files of {len(assets.of_word_pairs())}")
            assert files <= assets.of_word_pairs()
        assert self.site.errors == []


def close_channels(site):
    def close():
        assert site.supabase.realtime.close_channels() == 2

    return close


def test_a_match_is_pushed_by_realtime_and_outlasts_a_closed_channel_and_30_percent_loss(site, phones):
    realtime, instances = site.supabase.realtime, site.vercel.fleet.instances
    started_before, dropped_before = len(instances), realtime.dropped
    match = Match(site, phones)
    match.wait_for_channels()

    for page in match.pages:
        freeze_polls(page, match.view_of(page))
    match.start(by_cron=True)
    match.play(4)
    for page in match.pages:
        page.unroute(POLL)

    match.play(1, midway=close_channels(site))
    match.wait_for_channels(2)
    realtime.drop(0.3, seed=1)
    match.finish()

    assert realtime.dropped > dropped_before
    assert len(instances) > started_before
    assert [traffic.passes for traffic in match.traffic] == [1, 1]
    assert all("/realtime/v1/" in socket.url for traffic in match.traffic for socket in traffic.sockets)


@pytest.mark.full
def test_a_whole_match_by_pushes_alone(site, phones):
    match = Match(site, phones)
    match.wait_for_channels()
    for page in match.pages:
        freeze_polls(page, match.view_of(page))
    match.start()
    match.finish()
    assert [traffic.channels for traffic in match.traffic] == [1, 1]


@pytest.mark.full
@pytest.mark.parametrize("share", [0.3, 1])
def test_a_whole_match_with_messages_dropped(site, phones, share):
    site.supabase.realtime.drop(share, seed=2)
    dropped_before = site.supabase.realtime.dropped
    match = Match(site, phones)
    match.wait_for_channels()
    match.start()
    match.finish()
    assert site.supabase.realtime.dropped - dropped_before >= 5


@pytest.mark.full
def test_a_whole_match_with_the_channel_closed_for_good_mid_round(site, phones):
    match = Match(site, phones)
    match.wait_for_channels()
    match.start()
    site.supabase.realtime.refuse("joins")
    match.play(1, midway=close_channels(site))
    match.finish()
    assert [traffic.channels for traffic in match.traffic] == [1, 1]


@pytest.mark.parametrize("rounds", [2, pytest.param(ROUNDS, marks=pytest.mark.full)])
def test_with_only_a_database_it_plays_by_polling(bare_site, phones, rounds):
    match = Match(bare_site, phones)
    match.start()
    match.play(rounds)
    shows(match.pages[1], "24 points" if rounds == ROUNDS else f"Round {rounds + 1} of 8")
    match.check(transport=None)
    assert [(traffic.sockets, traffic.passes) for traffic in match.traffic] == [([], 0)] * 2
