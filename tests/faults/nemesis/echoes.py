"""Faults that are done to one request. They are generators, like the others."""

import asyncio

from tests.faults.record import Call
from tests.faults.waiting import until


async def repeat(stage, node):
    """A command is sent again once it has been acknowledged, and then its id is used for another."""
    client, call = await stage.crowd.next_command()
    if await until(lambda: call.acknowledged, 1) and _answered(await client.over_http(call, node)):
        if call.kind == "command" and call.body["type"] != "leave":
            reused = Call(call.actor, "command", call.room, {"id": call.body["id"], "type": "leave"})
            await client.over_http(reused, node)
        yield f"{call.key} to {node.name}"


async def race(stage, _node):
    """A command reaches every node at once."""
    client, call = await stage.crowd.next_command()
    attempts = await asyncio.gather(*(client.over_http(call, node) for node in stage.nodes))
    if sum(map(_answered, attempts)) >= 2:
        yield str(call.key)


async def delay(stage, node):
    """One attempt is held up on the way, until its sender has retried and moved on."""
    client, call = await stage.crowd.next_command()
    if _answered(await client.over_http(call, node, delay=stage.chance.uniform(0.1, 1.5))):
        yield f"{call.key} to {node.name}"


def _answered(attempt):
    return attempt is not None and attempt.settled
