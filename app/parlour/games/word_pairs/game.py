"""The rules of Word Pairs."""

from msgspec.structs import replace

from parlour.games.word_pairs import bot
from parlour.games.word_pairs.pairs import (
    STARTER_CATEGORIES,
    Record,
    normalise,
    pairs_in_play,
    playable_categories,
)
from parlour.games.word_pairs.state import (
    OUTCOMES,
    ROUNDS,
    STAGE_POINTS,
    STEP_MS,
    UNSOLVED_MS,
    Attempts,
    Choose,
    Guess,
    Move,
    Pass,
    PastRound,
    Sheet,
    Solve,
    State,
    Step,
)
from parlour.games.word_pairs.view import WordPairsView, view_for
from parlour.sdk import Context, Game, Illegal, Lobby, Presence, Result, Tally, Turn

REMEMBERED_PAIRS = 200


class WordPairs(Game[State, Move]):
    """See a word, and race to type its partner."""

    id = "word-pairs"
    title = "Word Pairs"
    lobby = Lobby(min_seats=2, max_seats=10, default_seats=4, observers_follow=True, anonymous=True)
    content_type = Record
    ties_win = True

    def setup(self, ctx: Context) -> State:
        categories = playable_categories(ctx.content)
        state = State(
            sheets=[Sheet() for _ in range(ctx.seats)],
            categories=[category.id for category in categories],
            anchor=ctx.chance.choice(ctx.present or range(ctx.seats)),
            seen=ctx.previous.seen[-REMEMBERED_PAIRS:] if ctx.previous else [],
            past=[],
            cards=tuple(each for each in categories if each != STARTER_CATEGORIES.get(each.id)),
        )
        _next_round(state, state.anchor, ctx)
        return state

    def apply(self, state: State, seat: int, action: Move, ctx: Context) -> State:
        if isinstance(action, Choose):
            _choose(state, seat, action, ctx)
        else:
            _answer(state, seat, action, ctx)
        return state

    def view(self, state: State, seat: int | None) -> WordPairsView:
        return view_for(state, seat)

    def deadline(self, state: State) -> int:
        return state.due

    def timeout(self, state: State, ctx: Context) -> State:
        if state.step == "choosing":
            _draw_category(state, ctx)
        elif state.step == "answering":
            _close_stage(state, ctx)
        elif state.round < ROUNDS:
            _next_round(state, state.first_solver, ctx)
        else:
            state.step = "over"
        return state

    def on_presence(self, state: State, seat: int, presence: Presence, ctx: Context) -> State:
        # A match that was played to the last answer counts, even if nobody stays for its last summary.
        if state.step == "summary" and state.round == ROUNDS and not ctx.present:
            state.step = "over"
        _wait_only_for_those_present(state, ctx)
        return state

    def result(self, state: State) -> Result | None:
        if state.step != "over":
            return None
        return Result(state.ranks(), "completed", [sheet.points for sheet in state.sheets], state.round)

    def actions(self, state: State, seat: int) -> list[Move]:
        if state.step == "choosing" and seat == state.chooser:
            return [Choose(category, state.round) for category in state.categories]
        if state.step == "answering" and state.sheets[seat].may_answer:
            # A list of actions may be shown to its seat, so it cannot hold the right guess.
            return [Pass(state.round, state.stage)]
        return []

    def redact(self, state: State, seat: int, action: Move) -> Move:
        if not isinstance(action, Guess) or state.pair is None:
            return action
        if state.pair.accepts(action.text):
            return Guess(action.round, action.stage, state.pair.answer)
        return Pass(action.round, action.stage)

    def announce(self, state: State, seat: int, action: Move, ctx: Context) -> object:
        """As on the scorecard, a pass looks like a wrong guess, and nobody's text is shown."""
        if isinstance(action, Choose):
            chosen = {"type": "choose", "category": action.category, "round": state.round}
            card = next((card for card in state.cards if card.id == action.category), None)
            return chosen | {"name": card.name} if card else chosen
        when = {"round": state.round, "stage": state.stage}
        if _solves(state, action):
            return {"type": "solve", **when, "points": STAGE_POINTS[state.stage]}
        return {"type": "miss", **when}

    def tallies(self, state: State) -> list[Tally]:
        return [
            Tally(seat, number, attempts.riddle, OUTCOMES[int(outcome)])
            for number, attempts in enumerate(state.attempts, start=1)
            for seat, outcome in enumerate(attempts.outcomes)
            if outcome != "-"
        ]

    def bot(self, turn: Turn[Move]) -> Move:
        return bot.choose(turn)

    def bot_delay(self, turn: Turn[Move]) -> int:
        return bot.delay(turn)

    def reshuffle(self, state: State, seat: int | None, ctx: Context) -> State:
        pairs = pairs_in_play(ctx.content)
        state.seen = [pair.id for pair in ctx.chance.shuffled(pairs)[: len(state.seen)]]
        if state.step == "answering" and (shown := state.pair):
            solve = None if seat is None else state.sheets[seat].solve
            earned = 0 if seat is None else solve.stage if solve else state.stage
            other = ctx.chance.choice(pairs)
            hints = (*shown.hints[:earned], *other.hints[earned:])
            state.pair = replace(other, category=shown.category, prompt=shown.prompt, hints=hints)
        return state


def _choose(state: State, seat: int, action: Choose, ctx: Context) -> None:
    if state.step != "choosing" or action.round not in (None, state.round):
        raise Illegal("The category has already been settled.", reason="late")
    if seat != state.chooser:
        raise Illegal("Another player chooses this category.", reason="not_chooser")
    if action.category not in state.categories:
        raise Illegal("That category is not on offer.", reason="unknown_category")
    _show_prompt(state, action.category, ctx)


def _answer(state: State, seat: int, action: Guess | Pass, ctx: Context) -> None:
    sheet = state.sheets[seat]
    if state.step != "answering" or (action.round, action.stage) != (state.round, state.stage):
        raise Illegal("That stage is not open. The answer cost you nothing.", reason="late")
    if sheet.solve:
        raise Illegal("You have already solved this round.", reason="solved")
    if sheet.missed:
        raise Illegal("You have already answered in this stage.", reason="answered")
    if isinstance(action, Guess) and not normalise(action.text):
        raise Illegal("Type an answer first.", reason="blank")

    if _solves(state, action):
        sheet.solve = Solve(state.stage, ctx.now - state.began)
        sheet.points += STAGE_POINTS[state.stage]
        sheet.total_ms += sheet.solve.time_ms
        if state.first_solver is None:
            state.first_solver = seat
    else:
        sheet.missed = True
    _wait_only_for_those_present(state, ctx)


def _solves(state: State, action: Guess | Pass) -> bool:
    return isinstance(action, Guess) and state.pair is not None and state.pair.accepts(action.text)


def _wait_only_for_those_present(state: State, ctx: Context) -> None:
    if state.step == "choosing" and state.chooser not in ctx.present:
        _draw_category(state, ctx)
    elif state.step == "answering":
        may_answer = [state.sheets[seat].may_answer for seat in ctx.present]
        # With everyone away, stages run their full time rather than all closing at once.
        if may_answer and not any(may_answer):
            _close_stage(state, ctx)


def _enter(state: State, step: Step, ctx: Context) -> None:
    state.step = step
    state.due = ctx.now + STEP_MS[step]


def _next_round(state: State, chooser: int | None, ctx: Context) -> None:
    state.round += 1
    state.stage = 0
    state.chooser = chooser
    state.first_solver = state.pair = None
    state.sheets = [Sheet(sheet.points, sheet.total_ms) for sheet in state.sheets]
    _enter(state, "choosing", ctx)
    _wait_only_for_those_present(state, ctx)


def _draw_category(state: State, ctx: Context) -> None:
    state.chooser = None
    _show_prompt(state, ctx.chance.choice(state.categories), ctx)


def _show_prompt(state: State, category: str, ctx: Context) -> None:
    pairs = [pair for pair in pairs_in_play(ctx.content) if pair.category == category]
    last_seen = {pair_id: turn for turn, pair_id in enumerate(state.seen)}
    unseen = [pair for pair in pairs if pair.id not in last_seen]
    # A category has more pairs than a match has rounds, so some were not drawn in this match.
    stale = sorted(pairs, key=lambda pair: last_seen.get(pair.id, -1))[: (len(pairs) - ROUNDS) // 2 + 1]
    state.pair = ctx.chance.choice(unseen or stale)
    state.seen.append(state.pair.id)
    state.began = ctx.now
    _enter(state, "answering", ctx)


def _close_stage(state: State, ctx: Context) -> None:
    all_solved = all(state.sheets[seat].solve for seat in ctx.present or range(ctx.seats))
    if all_solved or state.stage == len(STAGE_POINTS) - 1:
        _reveal(state, ctx)
        return
    state.stage += 1
    for sheet in state.sheets:
        sheet.missed = False
    _enter(state, "answering", ctx)


def _reveal(state: State, ctx: Context) -> None:
    assert state.pair
    for sheet in state.sheets:
        if sheet.solve is None:
            sheet.total_ms += UNSOLVED_MS
    state.past.append(PastRound(state.pair.category, state.pair.prompt, state.pair.answer))
    outcomes = (_outcome(sheet, seat in ctx.present) for seat, sheet in enumerate(state.sheets))
    state.attempts.append(Attempts(state.pair.riddle, "".join(outcomes)))
    _enter(state, "summary", ctx)


def _outcome(sheet: Sheet, present: bool) -> str:
    if sheet.solve:
        return str(sheet.solve.stage)
    return str(OUTCOMES.index("unsolved")) if present else "-"
