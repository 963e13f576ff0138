"""Sets up a position in one line: `position("2 wizard, clone", sets={1: "4 wizard; 2 goblin"})`."""

from games.earthquake import GAME
from games.earthquake.rules.cards import CLONE, CardSet, cards_in, in_order, without
from games.earthquake.rules.setup import deck_for, target_for
from games.earthquake.rules.state import Player, State
from games.engine import referee
from games.engine.chance import seed_from
from games.engine.contract import Setup
from games.engine.referee import Position

SEED = seed_from("earthquake")


def cards(text):
    """Reads "2 wizard, clone" as three cards."""
    found = []
    for part in filter(None, text.split(",")):
        *count, card = part.split()
        found += [card] * int(*count or [1])
    return tuple(found)


def sets_of(text):
    """Reads "2 wizard, clone; elf" as two sets."""
    groups = [cards(part) for part in filter(None, text.split(";"))]
    return tuple(CardSet(each[0], each.count(each[0]), each.count(CLONE)) for each in groups)


def position(*hands, seats=2, sets=None, scores=(), draw=None, discard=""):
    """Seat 0 is to play. A seat with no hand given holds 2 Skeletons.

    Unless `draw` is given, the draw pile is the rest of the deck in order, Skeletons first.
    """
    players = tuple(
        Player(
            hand=in_order(cards(hands[seat] if seat < len(hands) else "2 skeleton")),
            sets=sets_of((sets or {}).get(seat, "")),
            score=scores[seat] if scores else 0,
        )
        for seat in range(seats)
    )
    placed = [card for player in players for card in player.hand + cards_in(player.sets)]
    rest = in_order(without(deck_for(seats), (*placed, *cards(discard))))
    draw_pile = rest if draw is None else cards(draw)
    return State(players, draw_pile, cards(discard), target_for(Setup(seats)), turn=0)


def play(state, *keys):
    """The state after these moves, each made by whoever is to play."""
    return play_and_watch(state, *keys)[0]


def events_of(state, *keys):
    return play_and_watch(state, *keys)[1]


def play_and_watch(state, *keys):
    now, happened = Position(state, len(state.players)), []
    for key in keys:
        now, events = referee.play(GAME, now, SEED, now.state.turn, key)
        happened += events
    return now.state, happened


def legal(state):
    return [action.key for action in GAME.rules.legal_actions(state, state.turn)]
