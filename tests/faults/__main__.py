"""`python -m tests.faults`."""

import os
import secrets

import click

from tests.faults.run import Setup, run_with_faults
from tests.faults.soak import soak, soak_setup

LONG_RUN = 100_000


@click.command()
@click.option("--faults", type=click.IntRange(1), default=200, show_default=True, help="At least this many.")
@click.option("--commands", type=click.IntRange(1), default=LONG_RUN, show_default=True, help="Acknowledged.")
@click.option("--soak", "minutes", type=click.FloatRange(1), help="Instead, a soak of this many minutes.")
@click.option("--seed", type=int, default=lambda: secrets.randbelow(10**6), help="Default: a new one.")
@click.option("--keep", is_flag=True, help="Keep the record and the logs even if all is well.")
def main(faults, commands, minutes, seed, keep):
    """Play on three nodes under faults, with a database of their own, and check every promise.

    A soak plays gently on two nodes, and also checks that a worker's memory stays flat.
    """
    for name in [name for name in os.environ if name.startswith("PARLOUR_")]:
        del os.environ[name]
    click.echo(f"Running with seed {seed}.")
    if minutes:
        verdict = soak(soak_setup(seed), minutes * 60)
        shortfalls = verdict.shortfalls(1, 1, thorough=True)
    else:
        verdict = run_with_faults(Setup(seed, think_seconds=0.01), faults, commands)
        shortfalls = verdict.shortfalls(faults, commands, thorough=commands >= LONG_RUN)
    click.echo(verdict.summary())
    if keep or shortfalls or verdict.violations:
        click.echo("\n".join([*shortfalls, verdict.keep("run")]))
    raise SystemExit(1 if shortfalls or verdict.violations else 0)


if __name__ == "__main__":
    main()
