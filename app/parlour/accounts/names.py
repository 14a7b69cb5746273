"""Finds the account that a public address names."""

from typing import LiteralString

from psycopg.rows import TupleRow

from parlour.accounts.forms import USERNAME
from parlour.errors import Refusal
from parlour.identity.profiles import Icon
from parlour.node import Node
from parlour.wire import Reply


class PublicProfile(Reply):
    username: str
    display_name: str | None
    alias: str
    """The display name, or else the username."""
    icon: Icon
    picture: str | None
    joined_at: int
    """Unix milliseconds."""


def account_named(node: Node, username: str) -> str:
    """Its profile's id."""
    return str(_look_up(node, username, "id")[0])


def public_profile_of(node: Node, username: str) -> PublicProfile:
    display_name = "(SELECT display_name FROM parlour.accounts WHERE profile = id)"
    picture = "picture" if node.settings.outside_pictures else "NULL"
    columns = f"username, {display_name}, alias, icon, {picture}, parlour.unix_ms(created_at)"
    return PublicProfile(*_look_up(node, username, columns))


def _look_up(node: Node, username: str, columns: LiteralString) -> TupleRow:
    """The name may be in any case. With accounts switched off, nobody is found."""
    query = f"SELECT {columns} FROM parlour.profiles WHERE lower(username) = lower(%s)"
    if node.settings.accounts and USERNAME.fullmatch(username) and (rows := node.db.rows(query, [username])):
        return rows[0]
    raise Refusal("USER_NOT_FOUND", "Nobody has that username.")
