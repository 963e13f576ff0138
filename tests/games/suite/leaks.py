"""Searches for hidden cards that show. Each yields a line for every leak that it finds."""

from msgspec.structs import replace

from games.engine import referee
from games.engine.chance import Chance, seed_from
from games.engine.contract import known_to
from tests.games.suite.playouts import playout
from tests.games.suite.subjects import subject_of
from tests.games.suite.twins import twins

DEALS = 40


class NudgedChance(Chance):
    """Gives the same numbers as `Chance`, but two items of every shuffle change places."""

    def __init__(self, seed, move_number, nudge):
        super().__init__(seed, move_number)
        self._nudge = Chance(seed_from(f"{seed}:nudge:{nudge}"), move_number)

    def shuffled(self, items):
        pile = list(super().shuffled(items))
        if pile:
            one, other = self._nudge.below(len(pile)), self._nudge.below(len(pile))
            pile[one], pile[other] = pile[other], pile[one]
        return tuple(pile)


def in_rearranged_sights(case):
    """A sight holds the view, the actions and who is to act."""
    for pair in twins(case):
        if _sights_differ(case.game, pair.viewer, pair.position, pair.twin):
            yield f"Viewer {pair.viewer} can tell twins apart after move {pair.position.number}."


def in_masked_sights(case):
    """Finds what shuffling cannot: a view that shows hidden cards in a fixed order."""
    for moment in playout(case).highlights():
        position = moment.position
        for viewer in case.viewers:
            masked = replace(position, state=subject_of(case.game).masked(position.state, viewer))
            if _sights_differ(case.game, viewer, position, masked):
                yield f"Viewer {viewer} is shown a hidden card after move {position.number}."


def in_events_of_moves(case):
    """The same move is made in both twins, and any shuffle that it causes comes out differently."""
    rules, seed = case.game.rules, playout(case).seed
    for viewer, (position, _, seat, action), twin in twins(case):
        if action is None or action not in rules.legal_actions(twin.state, seat):
            continue
        number = position.number + 1
        step = rules.apply(position.state, seat, action, Chance(seed, number))
        other = rules.apply(twin.state, seat, action, NudgedChance(seed, number, viewer))
        if _events_tell_more(rules, viewer, step, other):
            yield f"The events of move {number} tell viewer {viewer} a secret."


def in_secret_choices(case):
    """Whichever action a seat chooses in secret, the others must see and read the same."""
    subject, match = subject_of(case.game), playout(case)
    for position, _, seat, _ in match.moments[:-1]:
        for viewer in case.viewers:
            if viewer != seat and subject.chooses_in_secret(position.state, seat, viewer):
                first, *others = _results(case.game, position, match.seed, seat, viewer)
                if any(other != first for other in others):
                    yield f"Viewer {viewer} can tell what move {position.number + 1} chose."


def in_events_of_the_deal(case):
    rules, seed, setup = case.game.rules, playout(case).seed, case.setup
    deal = rules.start(setup, Chance(seed, 0))
    for nudge in range(DEALS):
        other = rules.start(setup, NudgedChance(seed, 0, nudge))
        for viewer in case.viewers:
            if _events_tell_more(rules, viewer, deal, other):
                yield f"The events of the deal tell viewer {viewer} a secret."


def _results(game, position, seed, seat, viewer):
    """What the viewer would see and read after each of the seat's actions."""
    for action in game.rules.legal_actions(position.state, seat):
        after, events = referee.play(game, position, seed, seat, action.key)
        yield referee.sight(game, after, viewer), known_to(viewer, events)


def _sights_differ(game, viewer, position, other):
    return referee.sight(game, position, viewer) != referee.sight(game, other, viewer)


def _events_tell_more(rules, viewer, step, other_step):
    """A step may turn a card up. But two that leave the same view must tell the same story."""
    (state, events), (other_state, other_events) = step, other_step
    same_view = rules.view(state, viewer) == rules.view(other_state, viewer)
    return same_view and known_to(viewer, events) != known_to(viewer, other_events)
