"""What the library raises."""

from parlour.lockstep.text import update_prompt


class LockstepError(Exception):
    """Something that was not done, with a message that is fit to show to the player."""


class ServiceDown(LockstepError):
    """The service did not answer, or has no relay to offer. LAN and direct games still work."""


class Refused(LockstepError):
    """The directory said no."""

    def __init__(self, message: str, status: int, code: str, retry_after: float = 0) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.retry_after = retry_after


class WrongBuild(Refused):
    def __init__(self, code: str, required_build: str, your_build: str) -> None:
        super().__init__(update_prompt(required_build, your_build), 426, code)
        self.required_build = required_build
        self.your_build = your_build
