"""What `app/index.py` needs, and what it does without."""

import json
import os
import subprocess
import sys

import pytest
from joserfc.jwk import ECKey

from parlour.errors import SetupError
from parlour.hosted.app import hosted_app
from parlour.hosted.node import HostedNode
from parlour.http.site import STATIC
from parlour.settings import Settings, read_settings
from tests.hosted.local import LocalFunction
from tests.support import ROOT
from tests.support.database import sql
from tests.support.local import GAMES

KEY = ECKey.generate_key("P-256", {"kid": "one"}).as_dict(private=True)
REALTIME = {
    "PARLOUR_SUPABASE_URL": "https://abc.supabase.co/",
    "PARLOUR_SUPABASE_KEY": "sb_publishable_AbC-1",
    "PARLOUR_SIGNING_KEY": json.dumps(KEY),
    "PARLOUR_CRON_SECRET": "c" * 32,
}

# Threads are refused and writes noted from before the import, on a database with no tables.
PLAY_ALONE = """
import json, runpy, sys, threading, uuid
threading.Thread.start = None
written = []
sys.addaudithook(lambda event, args: event == "open" and args[2] & 3 and written.append(args[0]))
client = runpy.run_path("app/index.py")["app"].test_client()
client.post("/api/guests")
code = client.post("/api/rooms", json={"id": uuid.uuid4(), "game": "word-pairs"}).json["code"]
spaced = f"{code[:4]}%2520{code[4:]}"
ready = {"id": uuid.uuid4(), "type": "ready", "ready": True}
view = client.post(f"/api/rooms/{spaced}/commands", json=ready).json
loaded = {"gevent", "gunicorn", "socketio", "joserfc", "psutil"} & sys.modules.keys()
print(json.dumps([view["players"][0]["ready"], client.get("/api/site").json["feed"], written, [*loaded]]))
"""


def test_with_only_a_database_url_it_serves_with_no_thread_disk_or_gevent(databases):
    with databases.fresh("template0") as url:
        run = subprocess.run(
            [sys.executable, "-B", "-c", PLAY_ALONE],
            cwd=ROOT,
            env=os.environ | {"DATABASE_URL": url},
            capture_output=True,
            text=True,
        )
        assert run.returncode == 0, run.stderr
        assert json.loads(run.stdout) == [True, "polling", [], []]
        assert sql(url, "SELECT game FROM parlour.editions") == [("word-pairs",)]


def test_a_preview_never_migrates(databases):
    with databases.fresh("template0") as url:
        node = HostedNode(url, Settings(), GAMES)
        reply = hosted_app(node, preview=True).test_client().post("/api/guests")
        node.close()
        assert (reply.status_code, sql(url, "SELECT to_regnamespace('parlour')")) == (503, [(None,)])


@pytest.mark.parametrize(
    "path", ["/chess", "/chess/app/manifest.webmanifest", "/admin/app/worker.js", "/docs"]
)
def test_files_are_served_and_cached_while_the_database_is_away(tmp_path, path):
    function = LocalFunction(f"postgresql:///nowhere?host={tmp_path}")
    reply = function.api.get(path)
    function.node.close()
    assert (reply.status, reply.headers["Vercel-CDN-Cache-Control"]) == (200, "max-age=31536000")


def test_files_are_cached_and_a_page_is_known_by_its_content(database_url):
    function = LocalFunction(database_url, supabase_url="https://abc.supabase.co")
    api, script = function.api, next((STATIC / "assets").glob("*.js")).name
    asset, page, site = api.get(f"/assets/{script}"), api.get("/r/ABCD1234"), api.get("/api/site")
    function.node.close()
    assert asset.headers["Cache-Control"] == "public, max-age=31536000, immutable"
    assert page.headers["Cache-Control"] == "public, max-age=0, must-revalidate"
    kept = [
        each.headers.get("Vercel-CDN-Cache-Control")
        for each in (asset, page, site, api.get("/assets/none.js"))
    ]
    assert kept == ["max-age=31536000", "max-age=31536000", None, None]
    assert "connect-src 'self' wss://abc.supabase.co" in page.headers["Content-Security-Policy"]

    assert api.get("/", headers={"If-None-Match": page.headers["ETag"]}).status == 304
    assert api.get("/", headers={"If-Modified-Since": "Fri, 01 Jan 2100 00:00:00 GMT"}).status == 200


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"PARLOUR_SUPABASE_KEY": "sb_secret_hush"}, "PARLOUR_SUPABASE_KEY is not valid"),
        ({"PARLOUR_SIGNING_KEY": "hush"}, "PARLOUR_SIGNING_KEY is not valid"),
        ({"PARLOUR_SIGNING_KEY": json.dumps(KEY | {"d": "hush"})}, "PARLOUR_SIGNING_KEY is not valid"),
        ({"PARLOUR_SIGNING_KEY": ""}, "Realtime needs PARLOUR_SIGNING_KEY as well"),
        ({"PARLOUR_CRON_SECRET": ""}, "Realtime needs PARLOUR_CRON_SECRET as well"),
        ({"PARLOUR_CRON_SECRET": "hush"}, "PARLOUR_CRON_SECRET is not valid"),
    ],
)
def test_a_bad_setting_is_named_and_not_shown(change, problem):
    assert read_settings(REALTIME).signing_key.d == KEY["d"]
    with pytest.raises(SetupError, match=problem) as raised:
        read_settings(REALTIME | change)
    assert "hush" not in str(raised.value)
