"""What people do that changes something. The site times each request under its route's name."""

from http.cookies import SimpleCookie
from urllib.parse import urlsplit

from parlour.accounts import resets
from parlour.catalog.drafts import MAX_CATEGORIES
from tests.benchmarks.survey.population import ACCOUNTS_PER_OPEN_ROOM
from tests.support import relay
from tests.support.api import PASSWORD, new_id
from tests.support.catalog import CATALOG, DRAFT, Desk, jpeg, large_file
from tests.support.contributions import PROPOSALS, Contributor, decide, nominated
from tests.support.history import FOOLS_MATE, begin, by_colour
from tests.support.queues import Seeker, enrol
from tests.support.staff import owner, staff

KEPT_FOR_CONTRIBUTIONS = 6


def guests(site):
    guest = site.api.guest()
    guest.patch("/api/me", {"alias": site.word(), "listed": True})
    guest.request("PUT", "/api/me/saved/tactics", {"value": {"knight": "champion"}})
    guest.post("/api/logout", {})


def accounts(site):
    name = site.api.register(site.word()).username
    account = site.api.log_in(name)
    account.patch("/api/account", {"displayName": site.word()})
    account.post("/api/account/password", {"currentPassword": PASSWORD, "newPassword": site.word() * 2})
    _, token = resets.issue(site.local.node.db, name)
    site.api.post("/api/account/reset", {"token": token, "newPassword": PASSWORD})
    site.api.log_in(name).delete("/api/account", {"password": PASSWORD})


def signing_in(site):
    site.provider.claims = {"sub": site.word()}
    if site.is_hosted:
        owner(site.api, site.url)
    for start in ["/api/oidc"] if site.is_hosted else ["/api/oidc", "/api/admin/github"]:
        left = site.api.get(start)
        jar = SimpleCookie("; ".join(left.headers.get_all("Set-Cookie")))
        back = urlsplit(site.provider.authorise(left.headers["Location"]))
        cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in jar.items())
        returned = site.api.get(f"{back.path}?{back.query}", headers={"Cookie": cookies})
        assert "error" not in returned.headers["Location"], returned.headers["Location"]


def rooms(site):
    host, friend, stranger, watcher = (site.local.api.guest().through(site.api) for _ in range(4))
    code = host.create(game="three-kingdoms", capacity=5, public=True).ok["code"]
    [listed] = site.local.api.get("/api/lobbies?game=three-kingdoms").ok["items"]
    friend.post(f"/api/lobbies/{listed['id']}/join", {"id": new_id()})
    stranger.post("/api/quick-match", {"id": new_id(), "game": "three-kingdoms"})
    if site.is_hosted:
        host.get(f"/api/rooms/{code}/feed")
    for who, command, fields in (
        (watcher, "join", {}),
        (host, "add_bot", {}),
        (host, "remove_bot", {"seat": 4}),
        (host, "ready", {"ready": True}),
        (watcher, "leave", {}),
        (watcher, "observe", {}),
    ):
        with site.timing(f"the command {command}"):
            who.send(code, command, **fields)
    watchable = site.local.api.get("/api/live?game=fill").ok["items"]
    live = min(watchable, key=lambda room: room["spectators"])
    site.local.api.guest().through(site.api).post(f"/api/live/{live['id']}/watch", {"id": new_id()})
    [(number,)] = site.local.sql("SELECT id FROM parlour.rooms WHERE code = %s", code)
    for remedy in ("retry", "close"):
        site.owner.post(f"/api/admin/rooms/{number}/{remedy}", {})


def a_rated_match(site):
    pair = [_account(site), _account(site)]
    with site.untimed():
        code = begin(pair, game="chess", rated=True)
        sides = by_colour(pair, code)
    for ply, uci in enumerate(FOOLS_MATE):
        with site.timing("the move that ends a rated match" if uci == FOOLS_MATE[-1] else None):
            sides[ply % 2].act(code, "move", ply=ply, uci=uci)
    with site.timing("the command react"):
        pair[0].send(code, "react", emoji="🎉")
    with site.timing("the command rematch"):
        pair[0].send(code, "rematch")


def queueing(site):
    with site.untimed():
        seeker = Seeker(site.api, site.url, -site.chance.uniform(1000, 2000), mode="correspondence")
    seeker.join()
    seeker.look()
    seeker.post("/api/queue/away", {})
    seeker.cancel()


def moderation(site):
    player = _account(site)
    user = f"/api/admin/users/{player.id}"
    site.owner.post(f"{user}/role", {"role": "moderator"})
    staff(site.api, site.url, "moderator", player).delete("/api/admin/session", {})
    for measure in ("reset-alias", "block", "unblock"):
        site.owner.post(f"{user}/{measure}", {"reason": site.word()})
    site.owner.patch("/api/admin/switches", {"registration": True})


def editing(site):
    desk = Desk(site.owner)
    desk.change(desk.add(prompt=site.word()).ok, prompt=site.word())
    unit = site.chance.randint(40, 60)
    desk.picture("portrait", jpeg(9 * unit, 16 * unit))
    if _categories_to_spare(site) > KEPT_FOR_CONTRIBUTIONS:
        desk.change_category(desk.add_category(site.word()).ok, name=site.word())


def importing(site):
    file = large_file(site.pairs, f" {site.word()}")
    with site.timing(f"POST {CATALOG}/import", job=site.pairs):
        Desk(site.owner).upload(file)


def contributing(site):
    word, _ = nominated(site.local.api, site.url, site.word())
    decide(site.owner, word, approved=True, after=0)
    site.owner.post(f"{PROPOSALS}/{word}/pairs", {"pair": DRAFT | {"prompt": site.word()}})
    author = Contributor(site.api, site.url, wins=10, guest=site.local.api.guest())
    author.nominate(site.word())
    suggestion = author.suggest(site.word()).ok["id"]
    decide(site.owner, suggestion, approved=False, after=0)
    author.appeal(suggestion)
    decide(site.owner, suggestion, approved=True, after=1)
    if _categories_to_spare(site):
        site.owner.post(f"{PROPOSALS}/{suggestion}/category", {"name": site.word()})


def _categories_to_spare(site):
    """None can be deleted, and an errand may be given forty samples."""
    with site.untimed():
        return MAX_CATEGORIES - len(Desk(site.owner).categories())


def relay_directory(site):
    with site.untimed():
        # Rooms whose hosts never connect do not last.
        listed = relay.browse(site.api).ok["pagination"]["total"]
        for _ in range(listed, site.accounts // ACCOUNTS_PER_OPEN_ROOM):
            relay.create(site.api, name=site.word(), public=True)
    seat = relay.create(site.api, name=site.word(), public=True).ok
    relay.browse(site.api)
    relay.resume(site.api, relay.join(site.api, seat["code"]).ok)
    newest = site.owner.get("/api/admin/relay/rooms").ok["items"][0]["number"]
    site.owner.post(f"/api/admin/relay/rooms/{newest}/close", {"reason": site.word()})


def cron(site):
    for job in ("tick", "prune") if site.is_hosted else ():
        site.api.post(f"/api/cron/{job}", {}, headers={"Authorization": f"Bearer {site.server.cron_secret}"})


def _account(site):
    guest = site.local.api.guest()
    enrol(site.url, guest.id)
    return guest.through(site.api)


QUICK = [
    guests,
    signing_in,
    rooms,
    a_rated_match,
    queueing,
    moderation,
    editing,
    contributing,
    relay_directory,
    cron,
]
SLOW = [accounts, importing]
