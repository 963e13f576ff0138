"""The beats of an ordinary turn: summons, attacks, defences, discards and draws."""

from collections.abc import Sequence

from games.engine.contract import Event
from games.engine.presenter.staging import Beat, Effect, Fly, Hold, Line, Mark, Shatter
from games.engine.text.translation import pgettext
from games.engine.text.wording import in_digit_groups
from games.solarcards.presenter.faces import BACK, face
from games.solarcards.presenter.names import in_sentence, listed
from games.solarcards.presenter.offers import hand_pick, table_pick
from games.solarcards.presenter.staging import flights
from games.solarcards.rules.cards import KIND, MOON, RADIUS, SLINGSHOT, WORMHOLE
from games.solarcards.rules.events import (
    Attacked,
    CouldNotAct,
    Defended,
    Discarded,
    Drew,
    LeftAlone,
    Stood,
    Summoned,
)
from games.solarcards.rules.legal_actions import attack_radius


def beats(run: Sequence[Event], reader: int | None) -> tuple[Beat, ...]:
    match event := run[0]:
        case Summoned(sacrificed=()):
            return (_free_summons([each for each in run if isinstance(each, Summoned)], reader),)
        case Summoned():
            return _paid_summons(event)
        case Attacked():
            return _attack(event)
        case Defended():
            return _defence(event)
        case Stood(seat, card):
            caption = pgettext("caption", "Stood %(card)s upright") % {"card": in_sentence(card)}
            return (Beat(650, (Mark(table_pick(seat, card), "sc-standing"),), caption, seat),)
        case LeftAlone():
            alone = (table_pick(e.seat, e.card) for e in run if isinstance(e, LeftAlone))
            return (Beat(250, tuple(map(Mark, alone))),)
        case CouldNotAct(seat):
            return (
                Beat(
                    500, (Mark(f"hand-{seat}"),), pgettext("caption", "Had nothing to play"), seat
                ),
            )
        case Discarded(seat, card):
            return _discard(seat, card, reader)
        case Drew():
            return (Beat(250, _draw(event, reader)),)
    return ()


def _free_summons(summoned: Sequence[Summoned], reader: int | None) -> Beat:
    seat, anomaly = summoned[0].seat, summoned[0].anomaly
    bodies = [each.card for each in summoned]
    arrivals = tuple(effect for card in bodies for effect in flights.onto_table(seat, card))
    caption = pgettext("caption", "Summoned %(cards)s") % {"cards": listed(bodies)}
    if anomaly is None:
        return Beat(700, arrivals, caption, seat, "lay")
    return Beat(950, (flights.of_played(seat, anomaly, reader), *arrivals), caption, seat, "score")


def _paid_summons(event: Summoned) -> tuple[Beat, ...]:
    seat, paid = event.seat, event.sacrificed
    summoned = pgettext("caption", "Summoned %(card)s") % {"card": in_sentence(event.card)}
    going = (each for card in paid for each in flights.off_table(seat, card, f"graveyard-{seat}"))
    return (
        Beat(550, tuple(going), _sacrificed(paid), seat, is_before=True),
        Beat(650, flights.onto_table(seat, event.card), summoned, seat, "score"),
    )


def _sacrificed(paid: Sequence[str]) -> str:
    match paid:
        case [card]:
            return pgettext("caption", "Sacrificed %(card)s") % {"card": in_sentence(card)}
        case [card, *_] if KIND[card] == MOON:
            return pgettext("caption", "Sacrificed 3 Moons")
    return pgettext("caption", "Sacrificed 3 Planets")


def _attack(event: Attacked) -> tuple[Beat, ...]:
    attacker, target = table_pick(event.seat, event.card), table_pick(event.victim, event.target)
    radii = attack_radius(event.card, event.anomaly), RADIUS[event.target]
    attacked = pgettext("caption", "Attacked with %(card)s") % {"card": in_sentence(event.card)}
    destroyed = pgettext("caption", "Destroyed %(card)s") % {"card": in_sentence(event.target)}
    aim = (
        Mark(attacker, "sc-tripled") if event.anomaly == SLINGSHOT else Mark(attacker),
        Mark(target, "sc-tunnelled" if event.anomaly == WORMHOLE else "sc-targeted"),
        Line(attacker, target, " > ".join(map(in_digit_groups, radii))),
    )
    hit = Shatter(target), Mark(f"side-{event.victim}", "sc-struck")
    return (
        Beat(1000, aim, attacked, event.seat, is_before=True),
        Beat(650, hit, destroyed, event.seat, "destroy", is_before=True),
    )


def _defence(event: Defended) -> tuple[Beat, ...]:
    seat = event.seat
    caption = pgettext("caption", "Defended %(card)s") % {"card": in_sentence(event.card)}
    crossing = flights.off_table(seat, event.defender, table_pick(seat, event.card))
    lying = Mark(table_pick(seat, event.defender), "sc-guarding")
    return Beat(300, crossing, caption, seat, is_before=True), Beat(
        550, (lying,), caption, seat, "lay"
    )


def _discard(seat: int, card: str, reader: int | None) -> tuple[Beat, ...]:
    caption = pgettext("caption", "Discarded %(card)s") % {"card": in_sentence(card)}
    going = (flights.of_played(seat, card, reader),)
    if seat == reader:
        return (Beat(400, going, caption, seat, "lay"),)
    held = Beat(520, (Hold((face(card),), f"hand-{seat}"),), caption, seat, "lay", is_before=True)
    return held, Beat(200, going, caption, seat)


def _draw(event: Drew, reader: int | None) -> tuple[Effect, ...]:
    deck, hand = f"deck-{event.seat}", f"hand-{event.seat}"
    if event.seat == reader:
        return tuple(Fly((face(card),), deck, f"{hand_pick(card)} {hand}") for card in event.cards)
    return (Fly((BACK,) * event.count, deck, hand),)
