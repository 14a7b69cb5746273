"""Whatever goes wrong, a well-formed request gets a view, a refusal by the rules, or `SERVICE_LIMIT`.

Faults are to be expected, so the server logs none of them as an error of its own.
"""

EXPECTED = {None, 200, 201, 403, 404, 409, 429, 503}


def check(record, _history):
    for attempt in record.attempts:
        if attempt.status not in EXPECTED:
            call = attempt.call
            yield call.room, f"Node {attempt.node} at {attempt.sent:.0f}: {call.body} got {attempt.error}"
    for line in record.errors:
        # gunicorn rightly reports the workers that the suite kills.
        if "SIGKILL" not in line:
            yield None, f"A node logged {line}"
