"""The built-in games. They import nothing of Parlour but the SDK."""

BUILT_IN = {
    "word-pairs": "word_pairs.game:WordPairs",
    "chess": "chess.game:Chess",
    "three-kingdoms": "three_kingdoms.game:ThreeKingdoms",
    "tactics": "tactics.game:Tactics",
    "tactics-sandbox": "tactics.sandbox.game:TacticsSandbox",
}
"""Where each one's class is, by id. A command that needs one game then imports no other."""
