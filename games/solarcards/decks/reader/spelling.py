"""Finds the card, kind or edition that words name in any language, and suggests cards."""

import re
from collections.abc import Iterable

from msgspec import Struct

from games.engine.text.languages import in_every_language
from games.engine.text.name_matching import nearest, normalise
from games.engine.text.translation import gettext
from games.solarcards.decks.names import HEADINGS, title_label
from games.solarcards.decks.reader import typed_words
from games.solarcards.presenter.names import KIND_NAMES
from games.solarcards.rules.cards import BODIES, CARDS, Kind
from games.solarcards.rules.names import body_name, edition_of, name_of

_BARE = [card.id for card in CARDS.values() if card.id == card.body]
_TYPED_KINDS = {word: kind for kind, words in typed_words.KINDS.items() for word in words}


class _Vocabulary(Struct, frozen=True):
    """One language's words. All but `spellings` are normalised."""

    spellings: dict[str, list[str]]
    cards: dict[str, str]
    kinds: dict[str, Kind]
    editions: dict[str, str]
    """The edition that each word names, as `Body.edition` has it."""
    orbits: dict[str, str]
    """The body that each card orbits."""
    title_label: str


@in_every_language
def _vocabularies() -> _Vocabulary:
    kinds = (*HEADINGS.items(), *KIND_NAMES.items())
    spellings = {card: [name_of(card), *typed_words.other_spellings(card)] for card in _BARE}
    return _Vocabulary(
        spellings=spellings,
        cards={_card_key(name): card for card in _BARE for name in spellings[card]},
        kinds=_TYPED_KINDS | {normalise(gettext(name)): kind for kind, name in kinds},
        editions={_bare(edition_of(b.id)): b.edition for b in BODIES.values() if b.edition},
        orbits={b.id: normalise(body_name(b.orbits or "")) for b in BODIES.values()},
        title_label=normalise(title_label()),
    )


def card_named(words: str) -> str | None:
    """The card that a bare name means."""
    key = _card_key(words)
    keys = (key, key.removeprefix("the"))
    return _first(each.cards.get(spelt) for each in _vocabularies() for spelt in keys)


def kind_named(words: str) -> Kind | None:
    """The kind in `Planets` or `Planet edition`."""
    spelt = _bare(words)
    return next((each.kinds[spelt] for each in _vocabularies() if spelt in each.kinds), None)


def edition_named(words: str) -> str | None:
    """The edition as `Body.edition` has it, or "" for words such as `ordinary`."""
    spelt = _bare(words)
    if spelt in typed_words.ORDINARY:
        return ""
    return _first(each.editions.get(spelt) for each in _vocabularies())


def is_orbited_by(card: str, words: str) -> bool:
    spelt = normalise(words)
    return any(each.orbits.get(card) == spelt for each in _vocabularies())


def is_title_label(words: str) -> bool:
    spelt = normalise(words)
    return spelt in typed_words.TITLE_LABELS or any(
        each.title_label == spelt for each in _vocabularies()
    )


def editions(card: str) -> list[str]:
    """Every card of this one's body. The first is the one that the bare name means."""
    body = CARDS[card].body
    return [body, *(other.id for other in CARDS.values() if other.body == body != other.id)]


def cards_near(words: str) -> list[str]:
    """The cards that these words may be a mistyping of. A remark in brackets is left out."""
    names = {card: [n for each in _vocabularies() for n in each.spellings[card]] for card in _BARE}
    return nearest(re.split(r"[(\[]", words)[0] or words, names)


def _card_key(words: str) -> str:
    spelt = normalise(words)
    return spelt[:-1] + spelt[-1:].translate(typed_words.LATIN_TWINS)


def _bare(words: str) -> str:
    return typed_words.EDITION.sub("", normalise(words))


def _first(found: Iterable[str | None]) -> str | None:
    return next(filter(None, found), None)
