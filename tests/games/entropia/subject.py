"""Entropia's part in the shared suite.

Hidden are the deck and every hand but one's own. While choosing, a Glass World's player sees the
hand that it named, and a Ringed Giant's sees which cards are in the deck but not their order.
"""

from itertools import islice

from msgspec.structs import replace

from games.engine.contract import Setup
from games.entropia.rules.cards import DECK, GLASS_WORLD, RINGED_GIANT, in_order
from tests.games.suite.subjects import MASK


def setup(game, seats, options):
    return Setup(seats, options)


def cards_in_play(setup):
    return DECK


def census(state):
    held = (card for player in state.players for card in player.hand + player.planets)
    return (*held, *state.deck, *state.discard_pile)


def rearranged(state, seat, chance):
    state = _redealt(state, seat, chance.shuffled(_hidden(state, seat)), as_hand=in_order)
    return replace(state, deck=chance.shuffled(state.deck))


def masked(state, seat):
    return _redealt(state, seat, [MASK] * len(_hidden(state, seat)), as_hand=tuple)


def chooses_in_secret(state, seat, viewer):
    if _is_choosing(state, seat, GLASS_WORLD):
        return viewer != state.pending.fusion.target
    return _is_choosing(state, seat, RINGED_GIANT)


def _is_choosing(state, seat, card):
    pending = state.pending
    closed = pending is not None and not pending.waiting
    return closed and seat == state.turn and pending.fusion.card == card


def _open_hands(state, seat):
    return {seat, state.pending.fusion.target} if _is_choosing(state, seat, GLASS_WORLD) else {seat}


def _hidden(state, seat):
    seen = _open_hands(state, seat)
    hands = (player.hand for other, player in enumerate(state.players) if other not in seen)
    return sum(hands, () if _is_choosing(state, seat, RINGED_GIANT) else state.deck)


def _redealt(state, seat, cards, as_hand):
    cards, seen = iter(cards), _open_hands(state, seat)
    players = tuple(
        player if other in seen else replace(player, hand=as_hand(islice(cards, len(player.hand))))
        for other, player in enumerate(state.players)
    )
    deck = state.deck if _is_choosing(state, seat, RINGED_GIANT) else tuple(cards)
    return replace(state, players=players, deck=deck)
