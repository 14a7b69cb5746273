import click


class CannotRun(click.ClickException):
    """The run could not be made, as opposed to a target that was missed."""

    exit_code = 2
