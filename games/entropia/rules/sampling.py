"""Builds a random state that fits all that a viewer has seen, for bots to search."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, islice

from games.engine.chance import Chance
from games.engine.contract import Event
from games.entropia.rules.cards import DECK, GLASS_WORLD, RINGED_GIANT, Card, in_order, without
from games.entropia.rules.known_cards import KnownCards, known_cards_from
from games.entropia.rules.state import Player, State
from games.entropia.rules.view import View


def sample(view: View, known_events: Sequence[Event], chance: Chance) -> State:
    known = _known_cards(view, known_events)
    planets = (planet for player in view.players for planet in player.planets)
    unseen = without(DECK, *chain(*known.hands), *planets, *view.discard_pile)
    deck, rest = _split(unseen, known.drawable, view.deck_size, chance)
    return State(
        players=_fill_hands(view, known.hands, rest),
        deck=deck,
        discard_pile=view.discard_pile,
        rounds_to_win=view.rounds_to_win,
        turn=view.turn,
        round=view.round,
        pending=view.pending,
        decisions_made=view.decisions_made,
    )


def _known_cards(view: View, known_events: Sequence[Event]) -> KnownCards:
    """What the viewer remembers, with the cards that they are looking at now."""
    known = known_cards_from(len(view.players), known_events)
    if view.seat is not None:
        known.hands[view.seat] = list(view.hand)
    if view.pending and view.choices:
        fusion = view.pending.fusion
        if fusion.card == RINGED_GIANT:
            known.drawable = view.choices
        elif fusion.card == GLASS_WORLD and fusion.target is not None:
            known.hands[fusion.target] = list(view.choices)
    return known


def _split(
    unseen: tuple[Card, ...], drawable: tuple[Card, ...] | None, deck_size: int, chance: Chance
) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """The deck, and the cards that are left for the hands, both shuffled."""
    if drawable is None:
        shuffled = chance.shuffled(unseen)
        return shuffled[:deck_size], shuffled[deck_size:]
    deck = chance.shuffled((Counter(unseen) & Counter(drawable)).elements())[:deck_size]
    return deck, chance.shuffled(without(unseen, *deck))


def _fill_hands(view: View, known: list[list[Card]], cards: Sequence[Card]) -> tuple[Player, ...]:
    rest = iter(cards)
    return tuple(
        Player(
            hand=in_order((*hand, *islice(rest, seen.hand_size - len(hand)))),
            planets=seen.planets,
            rounds_won=seen.rounds_won,
        )
        for seen, hand in zip(view.players, known, strict=True)
    )
