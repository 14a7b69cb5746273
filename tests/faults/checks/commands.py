"""An acknowledged command is in the journal once. One that was only refused, or never sent, is not there."""

import msgspec

from tests.faults.history import grouped, is_bot


def check(record, history):
    sent = grouped((each for each in record.attempts if each.call.body), lambda each: each.call.key)
    journalled = [
        (row, command)
        for row in history.journal
        if "id" in (command := msgspec.json.decode(row.entry)["command"])
        # A queue's rooms are made at nobody's command.
        and not command.get("others")
        # The moves of the server's bots are checked as deadlines.
        and not is_bot(row.actor)
    ]
    for key, copies in grouped(journalled, lambda each: (each[0].actor, each[1]["id"])).items():
        if len(copies) > 1:
            places = [(row.room, row.seq) for row, _ in copies]
            yield places[0][0], f"Applied twice: {key} is at {places}."

    kept = {(row.actor, command["id"], command["type"]): (row, command) for row, command in journalled}
    for key, (row, command) in kept.items():
        attempts = sent.get(key)
        if not attempts or not _says_the_same(attempts[0].call, row, command, history):
            yield row.room, f"Never sent: entry {row.seq}, {row.entry}"
        elif all(attempt.refused for attempt in attempts):
            yield row.room, f"Refused but applied: entry {row.seq}, after {_told(attempts)}"

    for key, attempts in sent.items():
        if answers := [attempt.seen for attempt in attempts if attempt.seen]:
            yield from _check_acknowledged(
                key, attempts, answers, kept[key][0] if key in kept else None, history
            )


def _check_acknowledged(key, attempts, answers, row, history):
    room, first = answers[0].room, min(answer.at for answer in answers)
    if row is None:
        yield room, f"Lost: {key} is not in the journal, after {_told(attempts)}"
    elif any(answer.room != row.room or answer.version < _shown(row, history) for answer in answers):
        yield room, f"Answered without its effect: {key} made version {row.version}, after {_told(attempts)}"
    if any(attempt.refused and attempt.sent > first for attempt in attempts):
        yield room, f"A repeat was refused: {key}, after {_told(attempts)}"


def _shown(row, history):
    story = history.stories.get(row.room)
    return story.as_shown(row.actor, row.version) if story else row.version


def _says_the_same(call, row, command, history):
    if call.kind != "command":
        return True
    body = {name: value for name, value in call.body.items() if value is not None}
    if (action := body.get("action", {})).get("type") == "guess" and command["action"]["type"] == "pass":
        # The journal keeps no wrong guess.
        body["action"] = {"type": "pass", "round": action["round"], "stage": action["stage"]}
    if action and (story := history.stories.get(row.room)) and story.referee.game.sandbox:
        body["action"] = {}
    return (call.room, body) == (row.room, command)


def _told(attempts):
    return "; ".join(
        f"node {each.node} at {each.sent:.0f}: {each.status} "
        + (f"{each.seen.room} version {each.seen.version}" if each.seen else str(each.error))
        for each in attempts
    )
