"""The shell session in docs/protocol.md, as it is written."""

import json
import re
import subprocess

from tests.support import ROOT


def test_a_guest_starts_chess_against_a_bot_and_resigns(server):
    [script] = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/protocol.md").read_text(), re.S)
    script, sites = re.subn(r"^SITE=.*", f"SITE={server.url}", script, flags=re.M)
    assert sites == 1
    printed = subprocess.run(["sh", "-e", "-c", script], capture_output=True, text=True, check=True)
    views = [json.loads(line) for line in printed.stdout.splitlines()]
    assert [view["phase"] for view in views] == ["lobby", "playing", "finished"]
    assert views[-1]["result"]["reason"] == "resignation"
