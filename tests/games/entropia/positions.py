"""Sets up a position in one line: `position("rogue", "void", boards={1: "2 dust, lava"})`.

A card goes by the first word of its name. A move is an action's key, made by the first seat that
is asked, or a seat and a key: `"2 cancel:void-world"`.
"""

from games.engine import referee
from games.engine.chance import seed_from
from games.engine.referee import Position
from games.entropia import GAME
from games.entropia.rules import interface
from games.entropia.rules.cards import CARDS, DECK, in_order, without
from games.entropia.rules.state import Player, State

SEED = seed_from("entropia")
BY_FIRST_WORD = {card.partition("-")[0]: card for card in CARDS}


def cards(text):
    """Reads "2 dust, void" as three cards."""
    found = []
    for part in filter(None, text.split(",")):
        *count, word = part.split()
        found += [BY_FIRST_WORD[word]] * int(*count or [1])
    return tuple(found)


def position(*hands, boards=None, deck=None, discard="", won=(), turn=0, rounds_to_win=2):
    """A seat for each hand, and two at least: a hand that is not given is empty.

    Unless `deck` is given, it holds the rest of the cards in order, Dust Worlds first.
    """
    players = tuple(
        Player(
            hand=in_order(cards(hand)),
            planets=cards((boards or {}).get(seat, "")),
            rounds_won=won[seat] if won else 0,
        )
        for seat, hand in enumerate((*hands, "")[: max(2, len(hands))])
    )
    placed = [card for player in players for card in player.hand + player.planets]
    pile = without(DECK, *placed, *cards(discard)) if deck is None else cards(deck)
    return State(players, pile, cards(discard), rounds_to_win, turn)


def play(state, *moves, seed=SEED):
    return play_and_watch(state, *moves, seed=seed)[0]


def events_of(state, *moves):
    return play_and_watch(state, *moves)[1]


def play_and_watch(state, *moves, seed=SEED):
    now, happened = Position(state, len(state.players)), []
    for move in moves:
        *named, key = move.split()
        seat = int(named[0]) if named else asked(now.state)[0]
        now, events = referee.play(GAME, now, seed, seat, key)
        happened += events
    return now.state, happened


def asked(state):
    return interface.decision(state).seats


def legal(state, prefix="", seat=None):
    """The keys that start with `prefix`, for this seat or else the first that is asked."""
    actions = interface.legal_actions(state, asked(state)[0] if seat is None else seat)
    return [action.key for action in actions if action.key.startswith(prefix)]


def sight(state, seat):
    return referee.sight(GAME, Position(state, len(state.players)), seat)


def hand(state, seat):
    return state.players[seat].hand


def board(state, seat):
    return state.players[seat].planets
