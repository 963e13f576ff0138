"""Words the errors and notes about the lines of a deck list."""

from games.engine.text.bidi import isolate
from games.engine.text.translation import gettext
from games.engine.text.wording import one_of, quoted
from games.solarcards.decks.names import listed_name
from games.solarcards.decks.reader.card_mentions import Mention
from games.solarcards.decks.reader.spelling import card_named, cards_near, editions, kind_named
from games.solarcards.presenter.names import KIND_NAMES
from games.solarcards.rules.cards import KIND
from games.solarcards.rules.deck_legality import clash, full_name

LONGEST_QUOTATION = 60


def unknown(found: Mention) -> str:
    if not found.text:
        return gettext("Line %(line)d: the card’s name is missing.") % _about(found)
    if sum(bool(card_named(word)) for word in _short(found.text).split()) > 1:
        message = gettext("Line %(line)d: “%(text)s” names more than one card. Put commas between.")
        return message % _about(found)
    if cards := cards_near(found.text):
        message = gettext("Line %(line)d: there is no card “%(text)s”. Did you mean %(cards)s?")
        return message % _about(found, cards=one_of(quoted(listed_name(card)) for card in cards))
    message = gettext(
        "Line %(line)d: there is no card “%(text)s”. If this is a comment, put # before it."
    )
    return message % _about(found)


def no_such_edition(found: Mention, card: str) -> str:
    if len(cards := editions(card)) > 1 or not any(map(kind_named, found.remarks)):
        message = gettext("Line %(line)d: %(card)s has no edition “%(edition)s”. Write %(cards)s.")
        edition, names = _excerpt(", ".join(found.remarks)), [full_name(each) for each in cards]
        return message % _about(
            found, card=quoted(listed_name(card)), edition=edition, cards=one_of(map(quoted, names))
        )
    message = gettext("Line %(line)d: the kind of %(card)s is %(kind)s, not “%(said)s”.")
    kind, said = gettext(KIND_NAMES[KIND[card]]), _excerpt(", ".join(found.remarks))
    return message % _about(found, card=quoted(listed_name(card)), kind=kind, said=said)


def bad_count(found: Mention) -> str:
    message = gettext("Line %(line)d: “%(count)s” is not a number of cards. Write 1.")
    return message % _about(found, count=_excerpt(found.bad_count))


def too_many(found: Mention, card: str, count: int) -> str:
    message = gettext(
        "Line %(line)d: this asks for %(count)d of %(card)s. A deck holds one of each card."
    )
    return message % _about(found, card=quoted(full_name(card)), count=count)


def repeated(found: Mention, card: str, other: str, other_line: int) -> str:
    if card == other:
        message = gettext(
            "Line %(line)d: %(card)s is already on line %(other)d. A deck holds one of each card."
        )
        return message % _about(found, card=quoted(full_name(card)), other=other_line)
    message = gettext("Line %(line)d: this clashes with line %(other)d. %(rule)s")
    return message % _about(found, other=other_line, rule=clash([other], card))


def gave_up(line: int) -> str:
    message = gettext("Line %(line)d: this is too much for a deck list, so it was read no further.")
    return message % {"line": line}


def taken_for_a_title(line: int, text: str) -> str:
    message = gettext("Line %(line)d: “%(text)s” was read as a title, not as a card.")
    return message % _about(Mention(line, text))


def edition_by_heading(found: Mention, card: str) -> str:
    message = gettext("Line %(line)d: “%(text)s” was read as %(card)s, because of its heading.")
    return message % _about(found, card=quoted(full_name(card)))


def _about(found: Mention, **more: object) -> dict[str, object]:
    return {"line": found.line, "text": _excerpt(found.text), **more}


def _excerpt(text: str) -> str:
    return isolate(_short(text))


def _short(text: str) -> str:
    text = "".join(c if c.isprintable() else " " for c in text)
    return text if len(text) <= LONGEST_QUOTATION else f"{text[:LONGEST_QUOTATION]}…"
