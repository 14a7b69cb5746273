"""One's own profile."""

from msgspec import UNSET

from parlour.documents import Account, Me, Record
from parlour.identity.profiles import ProfileChange, bad_field, clean_alias
from parlour.identity.sessions import CONTRIBUTIONS, GUEST_DAYS, PERSON, Caller, unauthenticated
from parlour.node import Node
from parlour.rooms.directory import STATES_OF

_DESCRIBE = f"""
    WITH extended AS (
        UPDATE parlour.sessions SET expires_at = now() + make_interval(days => %(days)s)
        WHERE token_hash = %(session)s AND %(visiting)s AND salt IS NULL
          AND expires_at BETWEEN now() AND now() + make_interval(days => %(days)s - 1)
        RETURNING 1
    )
    SELECT {PERSON}, listed, EXISTS (TABLE extended), (
        SELECT json_build_array(email, display_name, language, theme, parlour.unix_ms(created_at))
        FROM parlour.accounts WHERE profile = profiles.id
    ), array_to_json(ARRAY(
        SELECT json_build_array(game, matches, wins, points) FROM parlour.standings
        WHERE profile = profiles.id ORDER BY game
    )), ARRAY({STATES_OF}), {CONTRIBUTIONS}
    FROM parlour.profiles WHERE id = %(profile)s
"""


def describe(node: Node, caller: Caller) -> Me:
    return _describe(node, caller, visiting=False)[0]


def visit(node: Node, caller: Caller) -> tuple[Me, bool]:
    """Also starts a guest's session again, at most once a day, and says whether it did."""
    return _describe(node, caller, visiting=True)


def change(node: Node, caller: Caller, wanted: ProfileChange) -> Me:
    if caller.profile.username and wanted.alias is not None:
        raise bad_field("alias", "of an account is set as `displayName`, by PATCH /api/account", "account")
    alias = None if wanted.alias is None else clean_alias(wanted.alias)
    node.db.rows(
        """UPDATE parlour.profiles
           SET alias = coalesce(%(alias)s, alias), listed = coalesce(%(listed)s, listed),
               icon = coalesce(%(icon)s, icon), picture = CASE WHEN %(icon)s::text IS NULL THEN picture END
           WHERE id = %(profile)s""",
        {"alias": alias, "icon": wanted.icon, "listed": wanted.listed, "profile": caller.id},
    )
    return publish(node, caller, in_rooms=alias is not None or wanted.icon is not None)


def publish(node: Node, caller: Caller, *, in_rooms: bool) -> Me:
    """After a change, which others in the caller's rooms may need to see."""
    me = describe(node, caller)
    if me.profile and in_rooms:
        node.rooms.refresh_profile(me.profile, [room.code for room in me.rooms])
    return me


def _describe(node: Node, caller: Caller, *, visiting: bool) -> tuple[Me, bool]:
    values = {"profile": caller.id, "session": caller.session, "visiting": visiting, "days": GUEST_DAYS}
    for person, listed, extended, held, records, states, contributions in node.db.rows(
        _DESCRIBE, values | {"games": list(node.referees)}
    ):
        profile, _ = node.sessions.person(person)
        account = Account(*held) if held else None
        rooms, standings = node.rooms.of(caller, states), [Record(*row) for row in records]
        return Me(profile, listed, rooms, standings, account, contributions or UNSET), extended
    raise unauthenticated()
