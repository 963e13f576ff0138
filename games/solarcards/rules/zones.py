"""Moves cards between a player's deck, hand, table and graveyard."""

from games.solarcards.rules.cards import in_order, without
from games.solarcards.rules.events import Drew, LeftAlone
from games.solarcards.rules.state import State, Transition
from games.solarcards.rules.tableau import Post, lone_cards, remove


def draw(state: State, count: int) -> Transition:
    """The player whose turn it is draws what there is, up to `count`."""
    seat, player = state.turn.seat, state.player
    if not (drawn := in_order(player.deck[:count])):
        return state, ()
    state = state.with_player(seat, hand=in_order(player.hand + drawn), deck=player.deck[count:])
    return state, (Drew(seat, len(drawn), drawn),)


def place(state: State, *cards: str) -> State:
    """Moves cards from the hand to the table, upright."""
    player = state.player
    table = (*player.table, *map(Post, cards))
    return state.with_player(state.turn.seat, hand=without(player.hand, *cards), table=table)


def spend(state: State, card: str) -> State:
    """Moves a card from the hand to the graveyard."""
    hand, graveyard = without(state.player.hand, card), (*state.player.graveyard, card)
    return state.with_player(state.turn.seat, hand=hand, graveyard=graveyard)


def destroy(state: State, seat: int, *cards: str) -> Transition:
    """Moves cards from a seat's table to its graveyard."""
    owner = state.players[seat]
    table = remove(owner.table, *cards)
    parted = without(lone_cards(table), *lone_cards(owner.table))
    state = state.with_player(seat, table=table, graveyard=owner.graveyard + cards)
    return state, tuple([LeftAlone(seat, card) for card in parted])
