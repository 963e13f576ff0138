"""Invents the cards that a viewer cannot see, in keeping with all that they have seen."""

from collections.abc import Sequence
from functools import cache

from games.engine.chance import Chance
from games.engine.contract import Event
from games.solarcards.rules.cards import (
    CARDS,
    DECK_SHAPE,
    POOL_V1,
    CardPool,
    in_order,
    of_kind,
    without,
)
from games.solarcards.rules.events import Started
from games.solarcards.rules.known_cards import Clues
from games.solarcards.rules.state import ZONES, Player, State, Zone
from games.solarcards.rules.tableau import cards_on
from games.solarcards.rules.view import View

_of_kind = cache(of_kind)
"""For whole pools only, which the search would otherwise filter at every sample."""


def sample(
    view: View, known_events: Sequence[Event], chance: Chance, card_pool: CardPool = POOL_V1
) -> State:
    """Events that do not go back to the deal are not used."""
    seats = range(len(view.players))
    return State(
        players=tuple(
            _invent_player(view, seat, known_events, chance, card_pool) for seat in seats
        ),
        turn=view.turn,
        professional=view.professional,
        starter_decks_only=view.starter_decks_only,
        decisions_made=view.decisions_made,
    )


def _invent_player(
    view: View, seat: int, events: Sequence[Event], chance: Chance, card_pool: CardPool
) -> Player:
    public, clues = view.players[seat], _clues(view, seat, events)
    face_up = (*cards_on(public.table), *public.graveyard)
    deck_list = _deck_list(view, seat, {*face_up, *clues.seen}, chance, card_pool)
    hidden = _arrange(without(deck_list, *face_up), clues, chance)
    return Player(
        deck_list=deck_list,
        deck=hidden[public.hand_size :],
        hand=in_order(hidden[: public.hand_size]),
        table=public.table,
        graveyard=public.graveyard,
        resting=public.resting,
        eclipsed=public.eclipsed,
        burying=_burying(view, seat, chance),
    )


def _clues(view: View, seat: int, events: Sequence[Event]) -> Clues:
    if events and isinstance(events[0], Started):
        clues = Clues()
        for event in events:
            clues.follow(event, seat)
    else:
        clues = Clues(view.players[seat].hand_size, view.players[seat].deck_size)
    if seat == view.seat:
        clues.see_hand(view.hand)
    return clues


def _deck_list(
    view: View, seat: int, seen: set[str], chance: Chance, card_pool: CardPool
) -> tuple[str, ...]:
    if seat == view.seat:
        return view.deck_list
    if view.starter_decks_only:
        return chance.choice([deck for deck in card_pool.starters.values() if seen.issubset(deck)])
    by_body = {CARDS[card].body: card for card in seen}
    for kind, count in DECK_SHAPE.items():
        full = len(by_body) + count - len(of_kind(kind, seen))
        choices = _of_kind(kind, card_pool.cards)
        while len(by_body) < full:
            card = chance.choice(choices)
            by_body.setdefault(CARDS[card].body, card)
    return in_order(by_body.values())


def _arrange(cards: Sequence[str], clues: Clues, chance: Chance) -> tuple[str, ...]:
    """A card that fits each slot of the hand, and then of the deck."""
    slots = clues.hand + clues.deck
    guises = [(card, clues.guise(card)) for card in cards]
    fitting = {slot: [card for card, guise in guises if guise in slot] for slot in set(slots)}
    options = [fitting[slot] for slot in slots]
    places: dict[str, int] = {}
    for place in sorted(range(len(slots)), key=lambda place: len(options[place])):
        _fill(place, options, places, set(), chance)
    return tuple(sorted(cards, key=places.__getitem__))


def _fill(
    place: int, options: list[list[str]], places: dict[str, int], tried: set[str], chance: Chance
) -> bool:
    """Gives a place a free card, or else one whose own place can be filled again."""
    if free := [card for card in options[place] if card not in places]:
        places[chance.choice(free)] = place
        return True
    for card in chance.shuffled(options[place]):
        if card not in tried:
            tried.add(card)
            if _fill(places[card], options, places, tried, chance):
                places[card] = place
                return True
    return False


def _burying(view: View, seat: int, chance: Chance) -> Zone | None:
    if seat == view.seat:
        return view.burying
    answered = view.turn.phase == "big-bang" and seat not in view.waiting
    return chance.choice(ZONES) if answered else None
