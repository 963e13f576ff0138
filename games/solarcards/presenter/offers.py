"""Gives each action its button's label, and what to tap for it: a card, then what it acts on."""

from msgspec.structs import replace

from games.engine.presenter.interface import FollowUp, Offer, Reader
from games.engine.text.particles import fill
from games.engine.text.translation import gettext
from games.engine.text.wording import in_digit_groups
from games.solarcards.presenter.names import in_sentence, listed, named
from games.solarcards.rules import cards, tableau
from games.solarcards.rules.actions import (
    Attack,
    Bury,
    Defend,
    Discard,
    EndTurn,
    Play,
    PlayAnomaly,
    Stand,
    Summon,
    Take,
)
from games.solarcards.rules.cards import KIND, RADIUS, STAR
from games.solarcards.rules.legal_actions import attack_radius, attacks, moves, summons
from games.solarcards.rules.state import Zone
from games.solarcards.rules.view import View


def hand_pick(card: str) -> str:
    return f"hand-{card}"


def table_pick(seat: int, card: str) -> str:
    """The pick of a card on a table. It names the seat, as two players may bring the same card."""
    return f"table-{seat}-{card}"


def tray_pick(card: str) -> str:
    """The pick of a card that is laid out from the deck or the graveyard, to be chosen."""
    return f"tray-{card}"


def zone_pick(zone: Zone) -> str:
    return f"zone-{zone}"


def offer(view: View, action: Play, reader: Reader) -> Offer:
    plain = _plain_offer(view, action, reader)
    label = plain.label
    if _gives_up_an_action(view, action):
        # Translators: "button" is a button's whole label, here and in the next.
        label = gettext("%(button)s · give up your second action") % {"button": label}
    if _is_in_the_last_turn(view, action):
        label = gettext("%(button)s · the match ends with this turn") % {"button": label}
        return Offer(label, plain.picks)
    return Offer(label, plain.picks, _ending_the_turn(view, action))


def _ending_the_turn(view: View, action: Play) -> FollowUp | None:
    """The button that also ends the turn, if all that the action leaves is to move cards.

    With no card to move, the turn ends by itself.
    """
    table, turn = view.player.table, view.turn
    is_last_action = turn.anomaly != cards.TIME_DILATION or turn.phase == "second-action"
    match action:
        case Summon(card, sacrificed) if is_last_action and KIND[card] != STAR:
            # Translators: This and the next three share a phone's row with another button.
            label = gettext("Summon and end turn")
            after = _with_table(view, (*tableau.remove(table, *sacrificed), tableau.Post(card)))
        case Attack() if is_last_action:
            label, after = gettext("Destroy and end turn"), view
        case Defend(defender, card):
            label = gettext("Defend and end turn")
            after = _with_table(view, tableau.defend(table, defender, card), defender)
        case Stand(card):
            label = gettext("Stand and end turn")
            after = _with_table(view, tableau.stand(table, card), card)
        case _:
            return None
    return FollowUp(EndTurn().key, label) if moves(after) else None


def _with_table(view: View, table: tableau.Table, *moved: str) -> View:
    players = list(view.players)
    players[view.turn.seat] = replace(view.player, table=table)
    turn = replace(view.turn, moved=view.turn.moved + moved)
    return replace(view, players=tuple(players), turn=turn)


def _gives_up_an_action(view: View, action: Play) -> bool:
    if view.turn.phase != "second-action" or not isinstance(action, Defend | Stand | EndTurn):
        return False
    return bool(summons(view, view.hand) or attacks(view, view.turn.anomaly))


def _is_in_the_last_turn(view: View, action: Play) -> bool:
    """Whether the play leaves every hand and deck empty, so that points decide the match."""
    match action:
        case Bury() | Take() | PlayAnomaly(cards.BIG_BANG | cards.NEBULA):
            return False
        case Summon(card) if KIND[card] == STAR:
            return False
        case PlayAnomaly(cards.ACCRETION | cards.CAPTURE, summoned):
            spent = 1 + len(summoned)
        case PlayAnomaly() | Summon() | Discard():
            spent = 1
        case _:
            spent = 0
    return sum(player.hand_size + player.deck_size for player in view.players) == spent


def _plain_offer(view: View, action: Play, reader: Reader) -> Offer:
    seat = view.turn.seat
    match action:
        case PlayAnomaly():
            return _anomaly(action, reader)
        case Summon(card, sacrificed):
            paid = (table_pick(seat, each) for each in sacrificed)
            return Offer(_summon_label(action), (hand_pick(card), *paid))
        case Attack(card, victim, target):
            picks = (table_pick(seat, card), table_pick(victim, target))
            return Offer(_attack_label(view, action, reader), picks)
        case Discard(card):
            return Offer(_discard_label(view) % {"card": in_sentence(card)}, (hand_pick(card),))
        case Defend(defender, card):
            picks = (table_pick(seat, defender), table_pick(seat, card))
            return Offer(_defend_label(view, action), picks)
        case Stand(card):
            return Offer(
                gettext("Stand %(card)s upright") % {"card": in_sentence(card)},
                (table_pick(seat, card),),
            )
        case Take(card):
            return Offer(
                gettext("Take %(card)s into your hand") % {"card": in_sentence(card)},
                (tray_pick(card),),
            )
        case Bury(zone):
            return Offer(_bury_label(zone), (zone_pick(zone),))
        case EndTurn():
            return Offer(gettext("End turn"))


def _summon_label(summon: Summon) -> str:
    card = in_sentence(summon.card)
    if not summon.sacrificed:
        return gettext("Summon %(card)s") % {"card": card}
    if KIND[summon.card] == STAR:
        label = gettext("Summon %(card)s and win · sacrifice %(paid)s")
    else:
        label = gettext("Summon %(card)s · sacrifice %(paid)s")
    return label % {"card": card, "paid": listed(summon.sacrificed)}


def _attack_label(view: View, attack: Attack, reader: Reader) -> str:
    # Translators: "smaller" is the target's radius, a bare number.
    label = gettext(
        "Destroy %(owner)s’s %(target)s with %(card)s · %(radius)s km beats %(smaller)s"
    )
    slots = {
        "owner": reader.names[attack.victim],
        "target": named(attack.target),
        "card": in_sentence(attack.card),
        "radius": in_digit_groups(attack_radius(attack.card, view.turn.anomaly)),
        "smaller": in_digit_groups(RADIUS[attack.target]),
    }
    return fill(label, slots)


def _defend_label(view: View, defend: Defend) -> str:
    names = {"card": in_sentence(defend.card), "defender": in_sentence(defend.defender)}
    for post in view.player.table:
        if post.defender == defend.defender:
            label = gettext("Defend %(card)s with %(defender)s · leave %(left)s undefended")
            return fill(label, {**names, "left": in_sentence(post.card)})
    return fill(gettext("Defend %(card)s with %(defender)s"), names)


def _discard_label(view: View) -> str:
    if view.player.deck_size:
        return gettext("Discard %(card)s · draw 1")
    return gettext("Discard %(card)s")


def _bury_label(zone: Zone) -> str:
    if zone == "hand":
        return gettext("Put your hand under your deck")
    return gettext("Put your table under your deck")


def _anomaly(play: PlayAnomaly, reader: Reader) -> Offer:
    summoning = gettext("Play %(card)s · summon %(targets)s")
    labels = {
        cards.ACCRETION: summoning,
        cards.CAPTURE: summoning,
        cards.WORMHOLE: gettext("Play %(card)s · ignore a defender"),
        cards.SLINGSHOT: gettext("Play %(card)s · triple your radius"),
        cards.BLACK_HOLE: gettext("Play %(card)s · destroy %(owner)s’s %(target)s"),
        cards.ECLIPSE: gettext("Play %(card)s · block attacks on you"),
        cards.NEBULA: gettext("Play %(card)s · take back %(targets)s"),
        cards.GRAVITY_LENS: gettext("Play %(card)s · search your deck"),
        cards.TIME_DILATION: gettext("Play %(card)s · act twice"),
        cards.BIG_BANG: gettext("Play %(card)s · all lose hand or table"),
    }
    names = {"card": named(play.card), "targets": listed(play.targets) if play.targets else ""}
    if play.victim is not None:
        names |= {"owner": reader.names[play.victim], "target": named(play.targets[0])}
    picks = (hand_pick(play.card), *(_target(play, card) for card in play.targets))
    return Offer(labels[play.card] % names, picks)


def _target(play: PlayAnomaly, card: str) -> str:
    if play.victim is not None:
        return table_pick(play.victim, card)
    return tray_pick(card) if play.card == cards.NEBULA else hand_pick(card)
