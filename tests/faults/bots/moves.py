"""The move that a player makes on seeing a view of each game, or None while they have to wait."""

WRONG = {
    "bids": {"type": "bid", "trick": 0, "card": -1},
    "fill": {"type": "claim", "cell": 64},
    "word-pairs": {"type": "choose", "category": "no such thing"},
}
"""Never legal."""


def choose_move(view, chance, answers):
    game, seat = view["game"], view["you"]["seat"]
    match view["gameId"]:
        case "bids":
            return _bids(game, chance)
        case "fill":
            return _fill(game, seat, chance)
    return _word_pairs(game, chance, answers)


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
