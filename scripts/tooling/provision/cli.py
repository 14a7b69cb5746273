"""The command line."""

import re
import tempfile
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from tooling.provision import smoke, vault
from tooling.provision.report import Failure
from tooling.provision.steps import Steps
from tooling.provision.survey import DEFAULT_NAME, DEFAULT_REGION, Order, Survey
from tooling.provision.vercel import REGIONS
from tooling.provision.world import World

_ROTATABLE = {name.removeprefix("parlour_").replace("_", "-"): name for name in vault.SECRETS}
_REGION_LIST = textwrap.fill(", ".join(REGIONS), 76, break_on_hyphens=False)

pass_world = click.make_pass_decorator(World, ensure=True)


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
def main() -> None:
    """Put Parlour on the free plans of Vercel and Supabase. See docs/hosting.md.

    Needs the `supabase` and `vercel` commands, SUPABASE_ACCESS_TOKEN and VERCEL_TOKEN.
    """


def _project_name(_context: click.Context, _option: click.Parameter, name: str) -> str:
    if not re.fullmatch(r"(?=.{1,40}$)[a-z0-9]+(-[a-z0-9]+)*", name):
        raise click.BadParameter("use up to 40 small letters, digits and single hyphens.")
    return name


def _add_stage(stage: str, purpose: str) -> None:
    @main.command(stage, help=purpose, epilog=f"\b\nRegions:\n{_REGION_LIST}")
    @click.option("--dry-run", is_flag=True, help="Check everything and list the steps, but change nothing.")
    @click.option("--commit", default="HEAD", metavar="REVISION", help="What to deploy. Default: HEAD.")
    @click.option(
        "--name",
        default=DEFAULT_NAME,
        callback=_project_name,
        metavar="NAME",
        help=f"Both projects are called NAME-{stage}. Default: {DEFAULT_NAME}.",
    )
    @click.option(
        "--region",
        type=click.Choice(REGIONS),
        metavar="REGION",
        help=f"Where a new database goes, and the site with it. Default: {DEFAULT_REGION}.",
    )
    @click.option("--org", metavar="SLUG", help="The Supabase organisation, if you have several.")
    @click.option("--team", metavar="SLUG", help="The Vercel team, if not your default one.")
    @click.option(
        "--no-git", is_flag=True, hidden=stage != "staging", help="Do not connect git for previews."
    )
    @click.option("--rotate", type=click.Choice(_ROTATABLE), multiple=True, help="Replace this secret.")
    @pass_world
    def command(world: World, /, dry_run: bool, no_git: bool, rotate: list[str], **options: Any) -> None:
        order = Order(stage, git=not no_git, rotate=frozenset(_ROTATABLE[name] for name in rotate), **options)
        with tempfile.TemporaryDirectory(prefix="parlour-provision-") as scratch:
            _provision(world, order, Path(scratch), dry_run=dry_run)


_add_stage("staging", "Create or update staging, and play a smoke match on it.")
_add_stage("production", "Create or update production, with a commit that passed on staging.")


def _provision(world: World, order: Order, scratch: Path, *, dry_run: bool) -> None:
    report = world.report
    with _stopping(world, "Nothing was changed."), report.step("Looking at what exists"):
        survey = Survey(world, order, scratch)
        source = survey.source
        report.note(f"Commit {source.commit[:12]}: {source.subject()}")
        if source.has_uncommitted_changes():
            report.note("Changes that are not committed are left out.")
        if order.git and not order.is_production and not source.remote():
            report.note("`origin` is not on GitHub, GitLab or Bitbucket, so git cannot be connected.")
        steps = Steps(survey)
        plan = list(steps)

    for number, (title, take) in enumerate(plan, 1):
        heading = f"{number:2}/{len(plan)} {title}"
        if dry_run:
            report.say(heading)
            continue
        with _stopping(world, "The same command can be run again, from any machine."), report.step(heading):
            take()

    if dry_run:
        report.say("\nThat is what would be done. Nothing was changed.", "bold")
        return
    report.say(f"\n{order.stage.capitalize()} is live at {steps.url}", "bold green")
    if not order.is_production:
        report.say(f"To release it: {order.command_for('production', source.commit)}")


@main.command("smoke")
@click.argument("url")
@click.option("--commit", metavar="SHA", help="Fail unless the site runs this commit.")
@pass_world
def smoke_command(world: World, /, url: str, commit: str | None) -> None:
    """Only play the smoke match, on the site at URL. Needs no token."""
    if not re.fullmatch(r"https?://(\w[\w-]*(\.[\w-]+)*|\[[\da-f:]+\])(:\d{1,5})?/?", url, re.ASCII):
        raise click.BadParameter("give the site's address, such as https://example.com", param_hint="URL")
    with _stopping(world, "The smoke match failed."), world.report.step(f"Playing a smoke match on {url}"):
        smoke.play(world, url.rstrip("/"), commit)
    world.report.say("\nThe smoke match passed.", "bold green")


@contextmanager
def _stopping(world: World, outlook: str) -> Iterator[None]:
    try:
        yield
    except Failure as failure:
        world.report.fail(f"{failure}\n\n{outlook}")
        raise SystemExit(1) from None
    except KeyboardInterrupt:
        world.report.fail(f"Interrupted.\n{outlook}")
        raise SystemExit(130) from None
