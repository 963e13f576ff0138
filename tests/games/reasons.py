"""Asks a game's presenter for its reasons, in a set position and by the keys of actions."""

from games.engine.presenter.interface import Reader

READER = Reader(None, ("Ada", "Bo", "Cy"))


def reason(game, state, moves):
    """The merit of "move", or the drawback of "played < better", for the first seat to act."""
    seat = game.rules.decision(state).seats[0]
    view = game.rules.view(state, seat)
    legal = {action.key: action for action in game.rules.legal_actions(state, seat)}
    actions = [legal[key] for key in moves.split(" < ")]
    say = game.presenter.merit if len(actions) == 1 else game.presenter.drawback
    return say(view, *actions, READER)


def cases(*groups):
    """Flattens pairs of a state and its `{moves: words}`, for `parametrize`."""
    return [(state, *each) for state, expected in groups for each in expected.items()]


def by_moves(value):
    return value if isinstance(value, str) and " " not in value.replace(" < ", "") else ""
