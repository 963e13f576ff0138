"""Sets up a position in one line: `position("io eclipse | phobos>mars", "| titan")`."""

from games.engine import referee
from games.engine.chance import seed_from
from games.engine.contract import known_to
from games.engine.referee import Position
from games.solarcards import GAME
from games.solarcards.rules.cards import in_order
from games.solarcards.rules.state import Player, State, Turn
from games.solarcards.rules.tableau import Post, cards_on

SEED = seed_from("solarcards")
IDLE = "deimos"
"""A player with a Moon to summon, so that their turn is not skipped."""


def position(*players, professional=False):
    """Seat 0 is to play. Each player is "hand | table | deck | graveyard".

    On a table, "phobos>mars" is Phobos defending Mars. A lone seat gets an idle opponent.
    """
    texts = players if len(players) > 1 else (*players, IDLE)
    return State(tuple(map(_player, texts)), Turn(0), professional)


def table_of(text):
    return tuple(Post(*reversed(post.split(">"))) for post in text.split())


def table(state, seat=0):
    """Written as `position` reads it."""
    posts = state.players[seat].table
    return " ".join(
        f"{post.defender}>{post.card}" if post.defender else post.card for post in posts
    )


def play(state, *keys):
    """The state after these moves, each made by the first seat that may act."""
    return play_and_watch(state, *keys)[0]


def events_of(state, *keys):
    return play_and_watch(state, *keys)[1]


def told_to(viewer, state, *keys):
    return known_to(viewer, events_of(state, *keys))


def play_and_watch(state, *keys):
    now, happened = Position(state, len(state.players)), []
    for key in keys:
        now, events = referee.play(GAME, now, SEED, now.state.waiting[0], key)
        happened += events
    return now.state, happened


def legal(state, prefix=""):
    actions = GAME.rules.legal_actions(state, state.waiting[0])
    return [action.key for action in actions if action.key.startswith(prefix)]


def _player(text):
    hand, posts, deck, graveyard = (*text.split("|"), "", "", "")[:4]
    hand, deck, graveyard = (tuple(zone.split()) for zone in (hand, deck, graveyard))
    deck_list = in_order((*hand, *cards_on(table_of(posts)), *deck, *graveyard))
    return Player(deck_list, deck, in_order(hand), table_of(posts), graveyard)
