"""Counted phrases, and what each card is worth keeping for."""

from games.engine.presenter.interface import Reader
from games.engine.text.translation import gettext, gettext_noop, npgettext, pgettext
from games.entropia.presenter.faces import name_of
from games.entropia.presenter.reasons.forecast import Forecast
from games.entropia.rules.actions import Annihilate, Attract, Fuse
from games.entropia.rules.cards import MASS, PLANETS_TO_WIN, Card
from games.entropia.rules.view import View

USES: dict[Card, str] = {
    "dust-world": gettext_noop("It can draw two cards."),
    "drifter": gettext_noop("It draws a card as it goes into orbit."),
    "storm-world": gettext_noop("It can make a rival discard two cards."),
    "tidal-world": gettext_noop("It can steal a card."),
    "void-world": gettext_noop("It can cancel a fusion."),
    "ocean-world": gettext_noop("It can draw three cards."),
    "frozen-world": gettext_noop("It can send any planet back to its owner’s hand."),
    "lava-world": gettext_noop("It costs a rival a card as it goes into orbit."),
    "ember-world": gettext_noop("It can fetch any card from the discard pile."),
    "glass-world": gettext_noop("It can take a rival’s best card."),
    "dark-world": gettext_noop("It can cancel a fusion."),
    "rogue-giant": gettext_noop("It can destroy a planet of any mass."),
    "hungry-giant": gettext_noop("It can seize a planet of mass 1."),
    "ringed-giant": gettext_noop("It can fetch any card from the deck."),
    "twin-giant": gettext_noop("It can swap a small hand for a large one."),
    "dying-giant": gettext_noop("It can destroy every planet of one mass."),
}


def in_cards(count: int) -> str:
    if not count:
        # Translators: Fills the same slots as "2 cards", so "0 cards" may suit better.
        return pgettext("object", "no cards")
    # Translators: What a move leaves, gives or costs, in the accusative.
    return npgettext("object", "%(count)d card", "%(count)d cards", count) % {"count": count}


def in_planets(count: int) -> str:
    if not count:
        # Translators: Fills the same slots as "2 planets", so "0 planets" may suit better.
        return pgettext("object", "no planets")
    # Translators: What a move leaves, gives or costs, in the accusative.
    return npgettext("object", "%(count)d planet", "%(count)d planets", count) % {"count": count}


def use_of(view: View, card: Card, reader: Reader, unlike: Card | None = None) -> str:
    """What a card in hand could do: first of all, hold back a leader as `unlike` could not."""
    others = (seat for seat in range(len(view.players)) if seat != view.seat)
    leader = max(others, key=lambda seat: len(view.players[seat].planets))
    planets = view.players[leader].planets
    matching = [planet for planet in planets if MASS[planet] == MASS[card]]
    is_alike = unlike is not None and any(MASS[planet] == MASS[unlike] for planet in planets)
    if matching and not is_alike and len(planets) >= PLANETS_TO_WIN - 2:
        sentence = gettext("Its mass can annihilate %(name)s’s %(planet)s.")
        return sentence % {"name": reader.names[leader], "planet": name_of(matching[0])}
    return gettext(USES[card])


def facts_of(move: Forecast, reader: Reader) -> dict[str, object]:
    """What a sentence about a move may name. `name` and `left` are its target and their planets."""
    play = move.play
    facts: dict[str, object] = {
        "card": name_of(move.card) if move.card else "",
        "move": _name_of_move(move),
        "count": move.own_planets,
        "goal": PLANETS_TO_WIN,
        "hand": in_cards(move.own_hand),
    }
    if move.target is not None:
        facts["name"] = reader.names[move.target]
        facts["left"] = in_planets(move.planets[move.target])
        facts["held"] = in_cards(move.hands[move.target])
    if isinstance(play, Fuse | Annihilate) and play.planet:
        facts["planet"] = name_of(play.planet)
    return facts


def _name_of_move(move: Forecast) -> str:
    """A card has several uses, so its name alone would not say which is meant."""
    match move.play:
        case Attract(card):
            # Translators: This and the next three fill the slot "move", as a noun in the
            # nominative.
            return pgettext("name of a move", "attracting %(card)s") % {"card": name_of(card)}
        case Fuse(card):
            return pgettext("name of a move", "fusing %(card)s") % {"card": name_of(card)}
        case Annihilate(card):
            return pgettext("name of a move", "annihilating with %(card)s") % {
                "card": name_of(card)
            }
    return pgettext("name of a move", "drawing")
