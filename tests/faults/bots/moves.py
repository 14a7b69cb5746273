"""The move that a player makes on seeing a view of each game, or None while they have to wait."""

from tests.faults.history import grouped

_NO_SUCH_PROMPT = {"type": "answer", "prompt": 999_999, "option": None}
WRONG = {
    "bids": {"type": "bid", "trick": 0, "card": -1},
    "fill": {"type": "claim", "cell": 64},
    "word-pairs": {"type": "choose", "category": "no such thing"},
    "chess": {"type": "move", "ply": 9_999, "uci": "a1a1"},
    "three-kingdoms": {"type": "pass", "decision": 999_999},
    "tactics": _NO_SUCH_PROMPT,
    "tactics-sandbox": _NO_SUCH_PROMPT,
}
"""Never legal."""

FROM_OFFERS = {"chess", "three-kingdoms", "tactics", "tactics-sandbox"}
"""Their players ask the server to list the actions, and pick one."""

# Against 1 for any other type of action.
_WEIGHTS = {
    "resign": 0.01,
    "abort": 0.05,
    "offer_draw": 0.05,
    "accept_draw": 0.2,
    "auto_pass": 0.1,
    "load_example": 0.1,
    "end_turn": 0.5,
    "use": 3,
    "attack": 10,
}


def choose_move(view, chance, answers):
    game, seat = view["game"], view["you"]["seat"]
    match view["gameId"]:
        case "bids":
            return _bids(game, chance)
        case "fill":
            return _fill(game, seat, chance)
        case "word-pairs":
            return _word_pairs(game, chance, answers)
    return _one_on_offer(view, chance)


def _one_on_offer(view, chance):
    """Now and then out of turn, as when a player resigns, or turns on passing in secret."""
    offers = grouped(view["actions"] or [], lambda action: action["type"])
    if not offers or not (view["you"]["awaited"] or chance.random() < 0.01):
        return None
    [type] = chance.choices(list(offers), [_WEIGHTS.get(type, 1) for type in offers])
    return chance.choice(offers[type])


def _bids(game, chance):
    if game["mine"] is not None:
        return None
    if chance.random() < 0.3:
        return {"type": "swap", "slot": chance.randrange(3)}
    return {"type": "bid", "trick": game["trick"], "card": chance.choice(game["hand"])}


def _fill(game, seat, chance):
    free = [cell for cell, owner in enumerate(game["cells"]) if owner is None]
    return {"type": "claim", "cell": chance.choice(free)} if game["moves"] % 2 == seat else None


def _word_pairs(game, chance, answers):
    if game["canChoose"]:
        return {"type": "choose", "category": chance.choice(game["categories"]), "round": game["round"]}
    if not game["canGuess"]:
        return None
    # Misses earn hints, so that the seats' views come to differ.
    text = answers[game["category"], game["prompt"]] if chance.random() < 0.5 else "no idea"
    return {"type": "guess", "round": game["round"], "stage": game["stage"], "text": text}
