"""Says what is wrong with a move, beside a better one, by the first difference that applies."""

from games.engine.presenter import Reader, first_reason
from games.engine.translation import gettext
from games.solarcards.presenter.names import counted, in_sentence, listed
from games.solarcards.presenter.reasons import anomalies, defence
from games.solarcards.presenter.reasons.forecast import after, is_win, leads_to_win, rank
from games.solarcards.presenter.reasons.phrases import in_points, owned, sized, use_of
from games.solarcards.rules.actions import Attack, Bury, Discard, Play, PlayAnomaly, Summon, Take
from games.solarcards.rules.cards import DWARF, KIND, MOON, PLANET, RADIUS, STAR, of_kind
from games.solarcards.rules.ladder import PLANETS_FOR_A_STAR, planets_on
from games.solarcards.rules.legal_actions import enemies
from games.solarcards.rules.state import Zone
from games.solarcards.rules.view import View


def drawback(view: View, played: Play, better: Play, reader: Reader) -> str:
    if isinstance(played, Bury):
        return _of_burying(view, played.zone)
    differences = (
        _missed_win,
        anomalies.drawback,
        _wrong_card,
        _allowed_star,
        _lost_points,
        _wrong_sacrifice,
        _wrong_target,
        _missed_attack,
        _slower_climb,
        _wrong_body,
        defence.drawback,
    )
    return first_reason(difference(view, played, better, reader) for difference in differences)


def _of_burying(view: View, zone: Zone) -> str:
    own = view.players[view.turn.seat if view.seat is None else view.seat]
    if zone == "table" and own.table:
        return gettext("Gives up a table worth %s, when a hand is simply drawn again.") % in_points(
            own.score
        )
    if zone == "table":
        return gettext("Keeps the same hand, when giving it up would have brought new cards.")
    if stars := of_kind(STAR, view.hand):
        return gettext("Puts %s, the deck’s only Star, under the deck.") % in_sentence(stars[0])
    return gettext("Gives up the hand to keep a table worth %s.") % in_points(own.score)


def _missed_win(view: View, played: Play, better: Play, reader: Reader) -> str:
    if leads_to_win(view, played) or not leads_to_win(view, better):
        return ""
    if not isinstance(better, Summon | Take | PlayAnomaly):
        return ""
    if is_win(better):
        sentence = gettext("Passes up the win: 3 Planets were ready to summon %s.")
    else:
        sentence = gettext("Passes up the win: with %s, the Star could be summoned this turn.")
    return sentence % in_sentence(better.card)


def _wrong_card(view: View, played: Play, better: Play, reader: Reader) -> str:
    match played, better:
        case Take(card), Take(other) if KIND[card] == KIND[other] and _is_larger(other, card):
            return gettext("Takes %(card)s over %(other)s, which is larger.") % _sizes(card, other)
        case Take(), Take(other):
            return f"{gettext('Passes over %s.') % in_sentence(other)} {use_of(view, other)}"
        case Discard(card), Discard(other) if KIND[card] == KIND[other] and _is_larger(card, other):
            return gettext("Throws away %(card)s, and keeps %(other)s, which is smaller.") % _sizes(
                card, other
            )
        case Discard(card), _:
            return f"{gettext('Throws away %s.') % in_sentence(card)} {use_of(view, card)}"
    return ""


def _allowed_star(view: View, played: Play, better: Play, reader: Reader) -> str:
    own, other = after(view, played), after(view, better)
    for seat, enemy in enemies(own):
        is_ready = planets_on(enemy.table) >= PLANETS_FOR_A_STAR and not of_kind(
            STAR, enemy.graveyard
        )
        is_stopped = planets_on(other.players[seat].table) < PLANETS_FOR_A_STAR
        if is_ready and is_stopped and isinstance(better, Attack):
            sentence = gettext(
                "Leaves %(name)s the 3 Planets that summon a Star, when %(target)s could be destroyed."
            )
            return sentence % {"name": reader.names[seat], "target": in_sentence(better.target)}
    return ""


def _lost_points(view: View, played: Play, better: Play, reader: Reader) -> str:
    if any(player.deck_size for player in view.players):
        return ""
    lost = _lead(after(view, better)) - _lead(after(view, played))
    if lost <= 0:
        return ""
    return gettext(
        "Gives away %s as the cards run out, when points may decide the match."
    ) % in_points(lost)


def _wrong_sacrifice(view: View, played: Play, better: Play, reader: Reader) -> str:
    if not (
        isinstance(played, Summon) and isinstance(better, Summon) and played.card == better.card
    ):
        return ""
    paid = [card for card in played.sacrificed if card not in better.sacrificed]
    spare = [card for card in better.sacrificed if card not in played.sacrificed]
    if len(paid) != len(spare):
        sentence = gettext(
            "Sacrifices %(paid)s, when %(spare)s would have paid for the same Planet."
        )
        return sentence % {"paid": counted(len(paid), KIND[paid[0]]), "spare": listed(spare)}
    if paid and _is_larger(card := max(paid, key=rank), other := max(spare, key=rank)):
        return gettext("Sacrifices %(card)s, when %(other)s would have done.") % _sizes(card, other)
    return ""


def _wrong_target(view: View, played: Play, better: Play, reader: Reader) -> str:
    if not (isinstance(played, Attack) and isinstance(better, Attack)):
        return ""
    return anomalies.compare_targets(
        view, (played.victim, played.target), (better.victim, better.target), reader
    )


def _missed_attack(view: View, played: Play, better: Play, reader: Reader) -> str:
    if not isinstance(better, Attack) or isinstance(played, Attack):
        return ""
    sentences = {
        PLANET: gettext("Spares %(target)s, a Planet that %(card)s could have destroyed."),
        DWARF: gettext(
            "Spares %(target)s, which can pay for a Planet, when %(card)s could destroy it."
        ),
        MOON: gettext("Spares %(target)s, a Moon that %(card)s could have destroyed."),
    }
    names = {
        "target": owned(better.victim, better.target, reader),
        "card": in_sentence(better.card),
    }
    return sentences[KIND[better.target]] % names


def _slower_climb(view: View, played: Play, better: Play, reader: Reader) -> str:
    if not isinstance(better, Summon):
        return ""
    kind, table = KIND[better.card], after(view, better).player.table
    facts = {"card": in_sentence(better.card), "count": planets_on(table)}
    if isinstance(played, Summon) and rank(played.card)[0] >= rank(better.card)[0]:
        return ""
    if kind == PLANET:
        return (
            gettext("Adds no Planet, when %(card)s could have been Planet number %(count)d.")
            % facts
        )
    if kind == DWARF:
        return (
            gettext("Puts off summoning %(card)s, a Dwarf Planet that would pay for a Planet.")
            % facts
        )
    if isinstance(played, Attack):
        return (
            gettext(
                "Builds nothing and rules out an attack next turn, when %(card)s was free to summon."
            )
            % facts
        )
    return gettext("Gives up an action, when %(card)s was free to summon.") % facts


def _wrong_body(view: View, played: Play, better: Play, reader: Reader) -> str:
    if isinstance(played, Attack) and not isinstance(better, Attack):
        return gettext("Rules out an attack next turn, to destroy %s.") % owned(
            played.victim, played.target, reader
        )
    if (
        not (isinstance(played, Summon) and isinstance(better, Summon))
        or played.card == better.card
    ):
        return ""
    if exposed := defence.exposed_summon(view, played, better, reader):
        return exposed
    sizes, own = _sizes(played.card, better.card), after(view, played)
    if KIND[played.card] == KIND[better.card] and _is_larger(better.card, played.card):
        return (
            gettext("Summons %(card)s, when %(other)s would attack more and be harder to destroy.")
            % sizes
        )
    if KIND[played.card] == KIND[better.card]:
        return gettext("Uses up %(card)s now, when %(other)s would have served.") % sizes
    if KIND[played.card] == DWARF and not of_kind(PLANET, own.hand):
        return gettext(
            "Sacrifices %s for a Dwarf Planet, with no Planet in hand to follow it."
        ) % listed(played.sacrificed)
    if played.sacrificed:
        sentence = gettext(
            "Sacrifices %(paid)s now, when %(other)s could have built up the table first."
        )
        return sentence % {"paid": listed(played.sacrificed), "other": in_sentence(better.card)}
    return ""


def _lead(view: View) -> int:
    return view.player.score - max(view.players[seat].score for seat, _ in enemies(view))


def _is_larger(card: str, other: str) -> bool:
    return RADIUS.get(card, 0) > RADIUS.get(other, 0)


def _sizes(card: str, other: str) -> dict[str, str]:
    return {"card": sized(card), "other": sized(other)}
