"""Says what is wrong with a summon, or with making none."""

from games.engine.presenter.interface import Reader
from games.engine.text.particles import fill
from games.engine.text.translation import gettext
from games.solarcards.presenter.names import in_sentence, listed
from games.solarcards.presenter.reasons import defence
from games.solarcards.presenter.reasons.forecast import after, is_larger, rank
from games.solarcards.presenter.reasons.phrases import owned, sizes
from games.solarcards.rules.actions import Attack, Play, Summon
from games.solarcards.rules.cards import DWARF, KIND, PLANET, of_kind
from games.solarcards.rules.ladder import PLANETS_FOR_A_STAR, planets_on
from games.solarcards.rules.view import View


def wrong_sacrifice(view: View, played: Play, better: Play, reader: Reader) -> str:
    if not (
        isinstance(played, Summon) and isinstance(better, Summon) and played.card == better.card
    ):
        return ""
    paid = [card for card in played.sacrificed if card not in better.sacrificed]
    spare = [card for card in better.sacrificed if card not in played.sacrificed]
    if len(paid) > len(spare):
        sentence = gettext(
            "Sacrifices 3 Moons, when %(spare)s would have paid for the same Planet."
        )
        return fill(sentence, {"spare": listed(spare)})
    if len(paid) < len(spare):
        sentence = gettext(
            "Sacrifices 1 Dwarf Planet, when %(spare)s would have paid for the same Planet."
        )
        return fill(sentence, {"spare": listed(spare)})
    if paid and is_larger(card := max(paid, key=rank), other := max(spare, key=rank)):
        return fill(
            gettext("Sacrifices %(card)s, when %(other)s would have done."), sizes(card, other)
        )
    return ""


def slower_climb(view: View, played: Play, better: Play, reader: Reader) -> str:
    if not isinstance(better, Summon):
        return ""
    if isinstance(played, Summon) and rank(played.card)[0] >= rank(better.card)[0]:
        return ""
    kind, count = KIND[better.card], planets_on(after(view, better).player.table)
    if kind == PLANET and count > PLANETS_FOR_A_STAR:
        sentence = gettext("Adds no Planet, when %(card)s could have been a spare against attack.")
    elif kind == PLANET:
        sentence = gettext(
            "Adds no Planet, when %(card)s could be number %(count)d of the 3 for a Star."
        )
    elif kind == DWARF:
        sentence = gettext(
            "Puts off summoning %(card)s, a Dwarf Planet that would pay for a Planet."
        )
    elif isinstance(played, Attack):
        sentence = gettext(
            "Builds nothing and rules out an attack next turn, when %(card)s was free to summon."
        )
    else:
        sentence = gettext("Gives up an action, when %(card)s was there to summon.")
    return fill(sentence, {"card": in_sentence(better.card), "count": count})


def wrong_body(view: View, played: Play, better: Play, reader: Reader) -> str:
    if isinstance(played, Attack) and not isinstance(better, Attack):
        return fill(
            gettext("Rules out an attack next turn, to destroy %(card)s."),
            {"card": owned(played.victim, played.target, reader)},
        )
    if (
        not (isinstance(played, Summon) and isinstance(better, Summon))
        or played.card == better.card
    ):
        return ""
    if exposed := defence.exposed_summon(view, played, better, reader):
        return exposed
    names, own = sizes(played.card, better.card), after(view, played)
    if KIND[played.card] == KIND[better.card] and is_larger(better.card, played.card):
        return fill(
            gettext("Summons %(card)s, when %(other)s is stronger in attack and defence."), names
        )
    if KIND[played.card] == KIND[better.card]:
        return fill(gettext("Uses up %(card)s now, when %(other)s would have served."), names)
    if KIND[played.card] == DWARF and not of_kind(PLANET, own.hand):
        return fill(
            gettext(
                "Sacrifices %(cards)s for a Dwarf Planet, with no Planet in hand to follow it."
            ),
            {"cards": listed(played.sacrificed)},
        )
    if played.sacrificed:
        sentence = gettext(
            "Sacrifices %(paid)s now, when %(other)s could have built up the table first."
        )
        return fill(
            sentence, {"paid": listed(played.sacrificed), "other": in_sentence(better.card)}
        )
    return ""
