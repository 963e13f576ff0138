"""Builds a random state that fits all that a viewer has seen, for bots to search."""

from collections.abc import Sequence
from functools import cache

from games.engine.chance import Chance
from games.engine.contract import Event
from games.solarcards.rules.cards import (
    CARDS,
    DECK_SHAPE,
    POOL_V1,
    Budget,
    CardPool,
    in_order,
    of_kind,
    without,
)
from games.solarcards.rules.events import Started
from games.solarcards.rules.known_cards import KnownCards
from games.solarcards.rules.prices import affordable_rest
from games.solarcards.rules.state import ZONES, Player, State, Zone
from games.solarcards.rules.tableau import cards_on
from games.solarcards.rules.view import View

_of_kind = cache(of_kind)
"""Caches the cards of each kind in a pool, which every sample needs."""


def sample(
    view: View,
    known_events: Sequence[Event],
    chance: Chance,
    card_pool: CardPool = POOL_V1,
    budget: Budget | None = None,
) -> State:
    """Samples a state, in which every deck is within the budget if there is one.

    It ignores `known_events` unless they go back to the deal.
    """
    seats = range(len(view.players))
    return State(
        players=tuple(
            _invent_player(view, seat, known_events, chance, card_pool, budget) for seat in seats
        ),
        turn=view.turn,
        professional=view.professional,
        starter_decks_only=view.starter_decks_only,
        decisions_made=view.decisions_made,
    )


def _invent_player(
    view: View,
    seat: int,
    events: Sequence[Event],
    chance: Chance,
    card_pool: CardPool,
    budget: Budget | None,
) -> Player:
    public, known = view.players[seat], _known_cards(view, seat, events)
    face_up = (*cards_on(public.table), *public.graveyard)
    deck_list = _deck_list(view, seat, {*face_up, *known.seen}, chance, card_pool, budget)
    hidden = _arrange(without(deck_list, *face_up), known, chance)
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


def _known_cards(view: View, seat: int, events: Sequence[Event]) -> KnownCards:
    if events and isinstance(events[0], Started):
        known = KnownCards()
        for event in events:
            known.follow(event, seat)
    else:
        known = KnownCards(view.players[seat].hand_size, view.players[seat].deck_size)
    if seat == view.seat:
        known.see_hand(view.hand)
    return known


def _deck_list(
    view: View,
    seat: int,
    seen: set[str],
    chance: Chance,
    card_pool: CardPool,
    budget: Budget | None,
) -> tuple[str, ...]:
    if seat == view.seat:
        return view.deck_list
    if view.starter_decks_only:
        return chance.choice([deck for deck in card_pool.starters.values() if seen.issubset(deck)])
    if budget:
        return in_order((*seen, *affordable_rest(seen, chance, budget)))
    by_body = {CARDS[card].body: card for card in seen}
    for kind, count in DECK_SHAPE.items():
        full = len(by_body) + count - len(of_kind(kind, seen))
        choices = _of_kind(kind, card_pool.cards)
        while len(by_body) < full:
            card = chance.choice(choices)
            by_body.setdefault(CARDS[card].body, card)
    return in_order(by_body.values())


def _arrange(cards: Sequence[str], known: KnownCards, chance: Chance) -> tuple[str, ...]:
    """A card that fits each slot of the hand, and then of the deck."""
    slots = known.hand + known.deck
    identities = [(card, known.identity(card)) for card in cards]
    fitting = {
        slot: [card for card, identity in identities if identity in slot] for slot in set(slots)
    }
    options = [fitting[slot] for slot in slots]
    slot_of: dict[str, int] = {}
    for index in sorted(range(len(slots)), key=lambda index: len(options[index])):
        _fill(index, options, slot_of, set(), chance)
    return tuple(sorted(cards, key=slot_of.__getitem__))


def _fill(
    index: int, options: list[list[str]], slot_of: dict[str, int], tried: set[str], chance: Chance
) -> bool:
    """Gives a slot a free card, or frees one by refilling another slot (bipartite matching)."""
    if free := [card for card in options[index] if card not in slot_of]:
        slot_of[chance.choice(free)] = index
        return True
    for card in chance.shuffled(options[index]):
        if card not in tried:
            tried.add(card)
            if _fill(slot_of[card], options, slot_of, tried, chance):
                slot_of[card] = index
                return True
    return False


def _burying(view: View, seat: int, chance: Chance) -> Zone | None:
    if seat == view.seat:
        return view.burying
    answered = view.turn.phase == "big-bang" and seat not in view.waiting
    return chance.choice(ZONES) if answered else None
