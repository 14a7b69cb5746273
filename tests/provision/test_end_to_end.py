"""Real migrations, the real app and the real smoke match, on the stand-ins for Supabase and Vercel."""

import json
import os
import shutil
import subprocess
import sys
import threading
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import pytest

from tests.hosted.vercel import Vercel
from tests.provision.bench import STAGING, Bench, Repository
from tests.provision.fakes.databases import WholeDatabase
from tests.support import ROOT
from tests.support.database import skip_time, sql
from tooling.environment import PROVISION_PACKAGES

COMMAND = Path(__file__).with_name("command.py")
_WAITING = """
    SELECT seq FROM parlour.rooms
    WHERE phase = 'countdown' OR state::json #>> '{match,state,step}' = 'summary'
"""


class Rig(Bench):
    """A deployment runs the files that were uploaded, with the variables that were set."""

    def __init__(self, cloud, folder, database, running):
        repository = Repository(folder / "checkout")
        built = shutil.ignore_patterns("__pycache__", "static", "web", ".temp")
        for part in ("app", "sql", "supabase"):
            shutil.copytree(ROOT / part, repository.folder / part, ignore=built)
        repository.commit({})
        super().__init__(cloud, repository, lambda _: database)
        self.stand_in = database.stand_in
        self.addresses |= {
            "project_url": self.stand_in.url,
            "site_url": "http://{domain}",
            "sslmode": "disable",
        }
        self.supabase.publishable_key = self.stand_in.key
        self.vercel.launch = self._launch
        self._folder, self._running = folder, running
        self.log = folder / "function.log"

    def _launch(self, project):
        files = project.live.files | {
            "app/parlour/static/sbom.cdx.json": json.dumps(project.live.sbom).encode()
        }
        bundle = self._folder / "bundle"
        for name, content in files.items():
            (bundle / name).parent.mkdir(parents=True, exist_ok=True)
            (bundle / name).write_bytes(content)
        log = self._running.enter_context(self.log.open("a"))
        site = Vercel(project.live.variables, log, processes=1, requests=None, entry=bundle / "app/index.py")
        self.site = self._running.enter_context(site)
        project.domains = [{"name": site.url.removeprefix("http://"), "verified": True}]

    def attempt(self, *arguments, **settings):
        assert PROVISION_PACKAGES.is_dir(), "This test needs the `supabase` package: run scripts/setup --dev."
        world = self.addresses | {"repository": str(self.repository.folder)}
        path = os.pathsep.join(map(str, [PROVISION_PACKAGES, ROOT / "scripts"]))
        result = subprocess.run(
            [sys.executable, "-P", COMMAND, json.dumps(world), json.dumps(settings), *arguments],
            env=os.environ | self.environment | {"PYTHONPATH": path},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=300,
        )
        print(result.stdout)
        self.assert_no_secret_in(result.stdout)
        assert "Traceback" not in result.stdout
        return result.returncode, result.stdout

    def smoke_failure(self, *arguments, **settings):
        status, output = self.attempt("smoke", self.site.url, *arguments, **settings)
        assert status == 1
        return output

    @contextmanager
    def skipping_waits(self):
        """Bring each countdown and summary to its deadline. Firing it is still left to cron."""
        url, done = self.stand_in.admin_url, threading.Event()

        def skip():
            skipped = []
            while not done.wait(0.1):
                has_rooms = sql(url, "SELECT FROM pg_tables WHERE tablename = 'rooms'")
                if has_rooms and (waiting := sql(url, _WAITING)) and waiting != skipped:
                    skip_time(url, 10)
                    skipped = waiting

        skipper = threading.Thread(target=skip)
        skipper.start()
        try:
            yield
        finally:
            done.set()
            skipper.join()


@pytest.fixture
def rig(cloud, databases, tmp_path):
    with ExitStack() as running:
        yield Rig(cloud, tmp_path, running.enter_context(closing(WholeDatabase(databases.url))), running)


def test_a_site_is_provisioned_and_passes_its_smoke_match(rig):
    with rig.skipping_waits():
        output = rig.provision("staging")

    assert f"Staging is live at {rig.site.url}" in output
    assert rig.repository.head in rig.vercel.named(STAGING).variables_for("development").values()
    url = rig.stand_in.admin_url
    assert sql(url, "SELECT listed FROM parlour.profiles") == [(False,), (False,)]
    assert sql(url, "SELECT phase, public FROM parlour.rooms") == [("finished", False)]
    assert [reason.split(":")[0] for reason in rig.stand_in.realtime.refusals] == ["Unauthorized"]
    assert ("/api/cron/tick", 200) in {(call.path, call.status) for call in rig.stand_in.net.calls}
    assert rig.stand_in.cron.failures == [] and '"level":"error"' not in rig.log.read_text()

    rig.stand_in.apply(
        "CREATE POLICY everybody ON realtime.messages FOR SELECT TO authenticated USING (true)"
    )
    assert "let into another guest's topic" in rig.smoke_failure()


@pytest.mark.full
def test_the_smoke_match_tells_each_broken_part_from_the_others(rig):
    realtime = rig.stand_in.realtime
    realtime.drop(1)
    status, output = rig.attempt("staging", PUSH_TRIES=2)
    assert status == 1 and "no view was pushed" in output
    assert "has not passed" in rig.fail("production")
    realtime.drop(0)

    assert "not abc123" in rig.smoke_failure("--commit", "abc123")

    trusted, realtime.signers = realtime.signers, {}
    assert "own topic" in (output := rig.smoke_failure()) and "JwtSignerError" in output
    realtime.signers = trusted

    realtime.refuse("handshakes")
    assert "own topic" in rig.smoke_failure()
    realtime.refuse(None)

    secret = rig.supabase.named(STAGING).vault["parlour_cron_secret"]
    rig.stand_in.set_secret("parlour_cron_secret", "another secret")
    assert "cron is not reaching the site" in rig.smoke_failure(CRON_TRIES=2, CRON_SECONDS=2)
    rig.stand_in.set_secret("parlour_cron_secret", secret)

    rig.site.pause()
    assert "DEPLOYMENT_PAUSED" in rig.smoke_failure()
    rig.site.resume()

    # In real time, and losing some pushes as Realtime may.
    realtime.drop(0.3, seed=1)
    assert "The smoke match passed." in rig.provision(
        "smoke", rig.site.url, "--commit", rig.repository.head[:7]
    )

    del rig.site.environment["PARLOUR_SUPABASE_URL"], rig.site.environment["PARLOUR_SUPABASE_KEY"]
    del rig.site.environment["PARLOUR_SIGNING_KEY"]
    rig.site.fleet.kill()
    assert "feed is polling" in rig.smoke_failure()
