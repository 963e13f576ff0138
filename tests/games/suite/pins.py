"""Writes `pins.txt`: a version's stored types, cards and fingerprints of random play.

It covers what a few transcripts may miss. All of it comes from the `Game`, so any version has one.
"""

import hashlib

from msgspec import inspect, json

from games.engine import referee
from games.engine.chance import Chance, seed_from
from games.engine.simulation import Series, setup_of
from tests.games.suite.subjects import cases_of

FILE = "pins.txt"


def write_out(game):
    sections = {
        "Standing orders": [order.key for order in game.standing_orders],
        "Stored types": sorted(set(_stored_types(game))),
        "Cards": [*_cards(game.decks)] if game.decks else [],
        "Random play": [f"{case}: {_random_play(case)}" for case in cases_of(game)],
    }
    return "\n".join(
        "\n".join([f"# {title}", *lines, ""]) for title, lines in sections.items() if lines
    )


def _stored_types(game):
    """A line for the state, for each event, and for each struct inside them."""
    structs = list(inspect.multi_type_info([game.state_type, *game.event_types]))
    for struct in structs:
        fields = (f"{field.encode_name}: {_spelt(field.type, structs)}" for field in struct.fields)
        yield f"{struct.tag or struct.cls.__name__}({', '.join(fields)})"


def _spelt(kind, structs):
    """Writes a type as text, and adds any struct that it meets to `structs`."""
    match kind:
        case inspect.StructType():
            if kind not in structs:
                structs.append(kind)
            return kind.cls.__name__
        case inspect.CollectionType():
            return f"[{_spelt(kind.item_type, structs)}]"
        case inspect.UnionType():
            return " | ".join(_spelt(each, structs) for each in kind.types)
        case inspect.LiteralType():
            return f"one of {len(kind.values)} #{_digest(sorted(kind.values))[:6]}"
    return type(kind).__name__.removesuffix("Type").lower()


def _cards(decks):
    """A line for each kind, card and starter deck, in order, since decks are sorted by it."""
    pool = decks.pool()
    yield from (f"{kind.needed} of {kind.key}" for kind in decks.kinds())
    for card in pool:
        rivals = [each.id for each in pool if each != card and decks.clash([each.id], card.id)]
        yield f"{card.id}: {card.kind}, {card.size}" + "".join(f", not with {x}" for x in rivals)
    if (limit := decks.price_limit()) is not None:
        yield f"price limit: {limit}"
        yield from (f"price of {card.id}: {card.price}" for card in pool)
    yield from (f"starter: {' '.join(starter.cards)}" for starter in decks.starters())


def _random_play(case):
    """A fingerprint of every legal action, event and state in one match."""
    game, seed = case.game, seed_from(f"pin:{case}")
    setup = setup_of(Series(game, ("random",) * case.seats, 1, 0, case.options), 0)
    chance = Chance(seed_from(seed))
    position, events = referee.deal(game, setup, seed)
    story = [_json(events)]
    while seats := referee.decision(game, position).seats:
        seat = chance.choice(seats)
        keys = [action.key for action in game.rules.legal_actions(position.state, seat)]
        position, events = referee.play(game, position, seed, seat, chance.choice(keys))
        story += [*keys, _json(events), _json(position.state)]
    return f"{position.number} moves, #{_digest(story)[:12]}"


def _json(value):
    return json.encode(value).decode()


def _digest(texts):
    return hashlib.sha256(" ".join(map(str, texts)).encode()).hexdigest()
