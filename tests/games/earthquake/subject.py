"""Earthquake's part in the shared suite. Hidden are the draw pile and every hand but one's own."""

from itertools import islice

from msgspec.structs import replace

from games.earthquake.rules.cards import DECK, cards_in, in_order
from games.engine.contract import Setup
from tests.games.suite.subjects import MASK


def setup(game, seats, options):
    return Setup(seats, options)


def cards_in_play(setup):
    return DECK * (1 if setup.seats <= 4 else 2)


def census(state):
    hands = (card for player in state.players for card in player.hand)
    return (*hands, *cards_in(state.table), *state.draw_pile, *state.discard_pile)


def rearranged(state, seat, chance):
    return _redealt(state, seat, chance.shuffled(_hidden(state, seat)), as_hand=in_order)


def masked(state, seat):
    return _redealt(state, seat, [MASK] * len(_hidden(state, seat)), as_hand=tuple)


def chooses_in_secret(state, seat, viewer):
    """Every play is made face up."""
    return False


def _hidden(state, seat):
    hands = (player.hand for other, player in enumerate(state.players) if other != seat)
    return sum(hands, state.draw_pile)


def _redealt(state, seat, cards, as_hand):
    cards = iter(cards)
    players = tuple(
        player if other == seat else replace(player, hand=as_hand(islice(cards, len(player.hand))))
        for other, player in enumerate(state.players)
    )
    return replace(state, players=players, draw_pile=tuple(cards))
