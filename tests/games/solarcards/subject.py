"""SolarCards' part in the shared suite.

Hidden are the order of every deck, and other seats' hands, deck lists and answers to a Big Bang.
"""

from msgspec.structs import replace

from games.engine.contract import Setup
from games.solarcards.rules.cards import in_order
from games.solarcards.rules.state import ZONES
from games.solarcards.rules.tableau import cards_on
from tests.games.suite.subjects import MASK


def setup(game, seats, options):
    """Each option starts at another deck, so that the cases for two seats play all four."""
    starters = [starter.cards for starter in game.decks.starters()] * 2
    first = {(): 0, ("professional",): 2}.get(options, 1)
    return Setup(seats, options, tuple(starters[first : first + seats]))


def cards_in_play(setup):
    return [card for deck in setup.decks for card in deck]


def census(state):
    return [
        card
        for player in state.players
        for card in (*player.deck, *player.hand, *cards_on(player.table), *player.graveyard)
    ]


def rearranged(state, seat, chance):
    players = tuple(
        replace(player, deck=chance.shuffled(player.deck))
        if each == seat
        else _redealt(player, chance)
        for each, player in enumerate(state.players)
    )
    return replace(state, players=players)


def masked(state, seat):
    searching = state.turn.phase == "search" and state.turn.seat == seat
    for each, player in enumerate(state.players):
        if each != seat:
            hand, deck_list = _masks(player.hand), _masks(player.deck_list)
            state = state.with_player(each, hand=hand, deck_list=deck_list)
        if each != seat or not searching:
            state = state.with_player(each, deck=_masks(player.deck))
    return state


def chooses_in_secret(state, seat, viewer):
    """The last answer to a Big Bang happens at once, so it shows."""
    phase = state.turn.phase
    return phase == "search" or (phase == "big-bang" and len(state.waiting) > 1)


def _masks(cards):
    return (MASK,) * len(cards)


def _redealt(player, chance):
    cards, held = chance.shuffled(player.hand + player.deck), len(player.hand)
    burying = player.burying and chance.choice(ZONES)
    return replace(player, hand=in_order(cards[:held]), deck=cards[held:], burying=burying)
