"""Roles, and what each may do to a player."""

from typing import Annotated, Literal, get_args

from msgspec import Struct

from parlour.errors import Refusal

Role = Literal["user", "moderator", "senior", "admin"]
"""An account's. A senior moderator also hears appeals."""
Rank = Literal[Role, "owner"]
Measure = Literal["block", "unblock", "reset_alias", "set_role"]

_RANKS: tuple[Rank, ...] = get_args(Rank)


class Staff(Struct, frozen=True):
    role: Rank
    profile_id: str | None
    """None for the owner, who is not a player."""
    name: str
    own_profiles: frozenset[str] = frozenset()
    """Their account, and whoever plays in the same browser."""

    def is_at_least(self, role: Rank) -> bool:
        return _RANKS.index(self.role) >= _RANKS.index(role)


# A handler's `staff` is annotated with the least role that may call it.
Moderator = Annotated[Staff, "moderator"]
Admin = Annotated[Staff, "admin"]
Owner = Annotated[Staff, "owner"]


def forbidden(message: str, reason: str) -> Refusal:
    return Refusal("FORBIDDEN", message, reason=reason)


def objection(staff: Staff, measure: Measure, profile_id: str, role: Role) -> Refusal | None:
    """Why this member of staff may not take this measure against a player, if they may not."""
    if profile_id == staff.profile_id:
        return forbidden("You cannot do that to yourself.", "self")
    if measure == "set_role":
        return None if staff.is_at_least("admin") else forbidden("Only an admin sets roles.", "role")
    if role == "admin":
        return forbidden("Take away their role of admin first.", "admin")
    if role != "user" and not staff.is_at_least("admin"):
        return forbidden("Only an admin can do that to a moderator.", "role")
    return None
