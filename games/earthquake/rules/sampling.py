"""Builds a random state that fits all that a viewer has seen, for bots to search."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from games.earthquake.rules.cards import Card, cards_in, clones, in_order, without
from games.earthquake.rules.events import Drew, RanOut, Reshuffled, SetPlayed
from games.earthquake.rules.setup import deck_for
from games.earthquake.rules.state import Player, State
from games.earthquake.rules.view import View
from games.engine.chance import Chance
from games.engine.contract import Event


def sample(view: View, known_events: Sequence[Event], chance: Chance) -> State:
    known_hands = _known_hands(view, known_events)
    held = (card for hand in known_hands for card in hand)
    deck = deck_for(len(view.players))
    unseen = without(deck, (*held, *cards_in(view.table), *view.discard_pile))
    draw_pile = chance.shuffled(_drawable(unseen, known_events))[: view.draw_size]
    rest = iter(chance.shuffled(without(unseen, draw_pile)))
    players = tuple(
        Player(in_order((*hand, *islice(rest, seen.hand_size - len(hand)))), seen.sets, seen.score)
        for seen, hand in zip(view.players, known_hands, strict=True)
    )
    return State(
        players=players,
        draw_pile=draw_pile,
        discard_pile=view.discard_pile,
        target=view.target,
        turn=view.turn,
        plays_made=view.plays_made,
        warped=view.warped,
        moves_made=view.moves_made,
    )


def _known_hands(view: View, known_events: Sequence[Event]) -> list[tuple[Card, ...]]:
    """The viewer's hand, and the Clones that others gave away by running out of plays."""
    shown = [0] * len(view.players)
    for event in known_events:
        if isinstance(event, RanOut):
            shown[event.seat] = event.clones
        elif isinstance(event, SetPlayed):
            shown[event.seat] = max(0, shown[event.seat] - event.played.clones)
    return [view.hand if seat == view.seat else clones(n) for seat, n in enumerate(shown)]


def _drawable(unseen: Sequence[Card], known_events: Sequence[Event]) -> Sequence[Card]:
    """The cards that may be in the draw pile: after a reshuffle, only those that went into it."""
    drawn: list[Card] = []
    for event in reversed(known_events):
        if isinstance(event, Drew):
            drawn += event.cards
        elif isinstance(event, Reshuffled):
            return tuple((Counter(unseen) & Counter(without(event.cards, drawn))).elements())
    return unseen
