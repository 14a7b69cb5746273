"""A game whose players choose when its next deadline is."""

from parlour.sdk import Action, Context, Data, Game, Lobby


class Wind(Action):
    ms: int


class Dial(Data):
    due: int | None = None


class Alarm(Game[Dial, Wind]):
    id = "alarm"
    title = "Alarm"
    lobby = Lobby(countdown=0)

    def setup(self, ctx: Context):
        return Dial()

    def apply(self, state, seat, action, ctx):
        return Dial(ctx.now + action.ms)

    def view(self, state, seat):
        return state

    def deadline(self, state):
        return state.due

    def timeout(self, state, ctx):
        return Dial()

    def result(self, state):
        return None

    def actions(self, state, seat):
        return [Wind(1000)]
