"""What a player does: nominate, suggest and appeal. Each gives the proposal's id."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

import msgspec

from parlour.admin.staff import Staff, forbidden
from parlour.catalog.store import GAME, Catalogue
from parlour.catalog.text import tidy
from parlour.contributions import proposals, wording
from parlour.contributions.documents import Kind, NewNomination, NewSuggestion
from parlour.contributions.own import HAS_OPEN, SWITCHES, UNUSED, WINS
from parlour.contributions.proposals import NOMINATIONS_NEEDED, Proposal
from parlour.db.pool import Connection, Database
from parlour.errors import Refusal
from parlour.games.word_pairs.pairs import normalise
from parlour.identity.sessions import unauthenticated
from parlour.rooms.rules.plan import command_id_reused

# Either way the row is then held, so each nomination of a word counts all those before it.
_FIND_WORD = """
    INSERT INTO parlour.proposals AS p (kind, status, title, word, records)
    VALUES ('word', 'gathering', %(word)s, %(word)s, '{NULL}')
    ON CONFLICT (word) DO UPDATE
    SET changed_at = CASE p.status WHEN 'gathering' THEN now() ELSE p.changed_at END
    RETURNING id
"""
_COMMONEST_SPELLING = """
    UPDATE parlour.proposals p SET title = (
        SELECT mode() WITHIN GROUP (ORDER BY spelling) FROM parlour.nominations WHERE proposal = p.id
    ) WHERE id = %s
"""


def nominate(db: Database, profile_id: str, wanted: NewNomination) -> UUID:
    """The catalogue is not consulted, so a word that it has fares like any other."""
    spelling = wording.clean_word(wanted.word)
    values = {"profile": profile_id, "request": wanted.id, "spelling": spelling, "word": normalise(spelling)}
    with _acting(db, profile_id) as (connection, player):
        query = """SELECT proposal, spelling = %(spelling)s FROM parlour.nominations
                   WHERE profile = %(profile)s AND request_id = %(request)s"""
        if earlier := connection.execute(query, values).fetchone():
            return _repeated(*earlier)
        _require_on(connection, "word")
        query = f"SELECT match, round {UNUSED} ORDER BY earned_at, match, round LIMIT 1 FOR UPDATE"
        if not (solve := connection.execute(query, values).fetchone()):
            raise forbidden("Solve a round of Word Pairs at stage 0 to earn a nomination.", "none_left")
        [(proposal_id,)] = connection.execute(_FIND_WORD, values)
        word = proposals.hold(connection, proposal_id)
        if proposals.is_proposed_by(connection, word, [profile_id]):
            raise _conflict("You have already nominated that word.", "word_repeated", field="word")
        connection.execute(
            """UPDATE parlour.nominations
               SET proposal = %s, request_id = %s, spelling = %s, nominated_at = now()
               WHERE (profile, match, round) = (%s, %s, %s)""",
            [word.id, wanted.id, spelling, profile_id, *solve],
        )
        _count(connection, player, word, match=solve[0])
        return word.id


def suggest(db: Database, catalogue: Catalogue, profile_id: str, wanted: NewSuggestion) -> UUID:
    name, pairs = tidy(wanted.name), msgspec.json.encode(wording.clean_pairs(wanted.pairs)).decode()
    values = {"profile": profile_id, "request": wanted.id, "pairs": pairs, "game": GAME}
    with _acting(db, profile_id) as (connection, player):
        query = """SELECT id, title, pairs = %(pairs)s::jsonb FROM parlour.proposals
                   WHERE author = %(profile)s AND request_id = %(request)s"""
        for earlier_id, title, same_pairs in connection.execute(query, values).fetchall():
            return _repeated(earlier_id, same_pairs and title == name)
        _require_on(connection, "suggestion")
        [(wins, needed)] = connection.execute(f"SELECT {WINS}, parlour.wins_to_suggest()", values)
        if wins < needed:
            raise forbidden(f"A suggestion takes {needed} wins in Word Pairs.", "too_few_wins")
        _require_none_open(connection, profile_id)
        wording.check_category_name(catalogue, name)
        [(proposal_id,)] = connection.execute(
            """INSERT INTO parlour.proposals (kind, status, title, author, request_id, pairs, records)
               VALUES ('suggestion', 'review', %(name)s, %(profile)s, %(request)s, %(pairs)s::jsonb,
                       '{NULL, NULL, NULL}')
               RETURNING id""",
            values | {"name": name},
        )
        suggestion = proposals.hold(connection, proposal_id)
        proposals.note(connection, player, "suggestion_made", suggestion)
        return suggestion.id


def appeal(db: Database, profile_id: str, proposal_id: UUID, reason: str) -> UUID:
    plea = wording.clean_reason(reason)
    with _acting(db, profile_id) as (connection, player):
        proposal = proposals.hold(connection, proposal_id)
        if not proposals.is_proposed_by(connection, proposal, [profile_id]):
            raise proposals.no_such_proposal()
        if (proposal.appellant, proposal.plea) == (profile_id, plea):
            return proposal.id
        _require_on(connection, proposal.kind)
        if proposal.was_appealed:
            raise _conflict("It has had its one appeal.", "already_appealed")
        if proposal.status != "rejected":
            raise _conflict("Only a rejection can be appealed.", "not_rejected")
        if proposal.kind == "suggestion":
            _require_none_open(connection, profile_id)
        query = "UPDATE parlour.proposals SET appealed_at = now(), appellant = %s, plea = %s WHERE id = %s"
        connection.execute(query, [profile_id, plea, proposal.id])
        proposals.move(connection, proposal, "appealed")
        proposals.note(connection, player, "rejection_appealed", proposal)
        return proposal.id


def _count(connection: Connection, player: Staff, word: Proposal, match: UUID) -> None:
    [(count,)] = connection.execute("SELECT count(*) FROM parlour.nominations WHERE proposal = %s", [word.id])
    proposals.note(connection, player, "word_nominated", word, details={"count": count}, match=match)
    if word.status == "gathering" and count >= NOMINATIONS_NEEDED:
        connection.execute(_COMMONEST_SPELLING, [word.id])
        proposals.move(connection, word, "review")
        proposals.note(connection, None, "word_sent_to_review", word, details={"count": count})


@contextmanager
def _acting(db: Database, profile_id: str) -> Iterator[tuple[Connection, Staff]]:
    """Holds the profile, so that its requests, its block and its deletion come one after another."""
    with db.transaction() as connection:
        query = (
            "SELECT role, alias FROM parlour.profiles WHERE id = %s AND blocked_at IS NULL FOR NO KEY UPDATE"
        )
        if not (row := connection.execute(query, [profile_id]).fetchone()):
            raise unauthenticated()
        yield connection, Staff(row[0], profile_id, row[1])


def _require_on(connection: Connection, kind: Kind) -> None:
    [(is_on,)] = connection.execute("SELECT parlour.is_on(%s)", [SWITCHES[kind]])
    if not is_on:
        raise forbidden(f"The owner has not turned {SWITCHES[kind]} on.", "switched_off")


def _require_none_open(connection: Connection, profile_id: str) -> None:
    [(has_open,)] = connection.execute(f"SELECT {HAS_OPEN}", {"profile": profile_id})
    if has_open:
        raise _conflict("Another suggestion of yours is waiting for its verdict.", "suggestion_open")


def _repeated(proposal_id: UUID, is_the_same: bool) -> UUID:
    if not is_the_same:
        raise command_id_reused()
    return proposal_id


def _conflict(message: str, reason: str, **details: str) -> Refusal:
    return Refusal("PROPOSAL_CONFLICT", message, reason=reason, **details)
