"""A lockstep match outlives every fault: all its players run the same commands, each once, to the end."""

# Those sent in the last few cycles are for cycles that never come.
MOST_UNRUN = 3


def check(record, _history):
    for match in record.lockstep:
        host = match.players[0]
        for player in match.players:
            ran = [command for _, slot, command in host.ran if slot == player.slot]
            if player.ending != "finished":
                yield match.code, f"Slot {player.slot} met {player.ending}, in a {match.stall:.0f} s stall."
            elif (player.cycles, player.ran) != (host.cycles, host.ran):
                yield match.code, f"Slot {player.slot} ran {player.ran}, and the host {host.ran}."
            elif ran != player.sent[: len(ran)] or len(player.sent) - len(ran) > MOST_UNRUN:
                yield match.code, f"Slot {player.slot} sent {player.sent}, and {ran} were run."
