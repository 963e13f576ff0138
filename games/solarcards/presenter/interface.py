"""SolarCards' implementation of the `Presenter` protocol."""

from games.engine.presenter.interface import Reader
from games.engine.text.particles import fill
from games.engine.text.translation import gettext, ngettext
from games.solarcards.presenter.board import board
from games.solarcards.presenter.gallery import gallery
from games.solarcards.presenter.names import in_sentence
from games.solarcards.presenter.narration import is_consequence, narrate
from games.solarcards.presenter.offers import offer
from games.solarcards.presenter.reasons.drawbacks import drawback
from games.solarcards.presenter.reasons.merits import merit
from games.solarcards.rules import legal_actions
from games.solarcards.rules.cards import PLANET
from games.solarcards.rules.ladder import PLANETS_FOR_A_STAR
from games.solarcards.rules.tableau import POINTS
from games.solarcards.rules.view import PlayerView, View

__all__ = [
    "board",
    "drawback",
    "gallery",
    "is_consequence",
    "margin_text",
    "merit",
    "narrate",
    "offer",
    "prompt",
    "result_text",
    "scores",
    "scoring_note",
    "verdict",
]

STAR_WORTH = (PLANETS_FOR_A_STAR + 1) * POINTS[PLANET]


def prompt(view: View, reader: Reader) -> str:
    if reader.seat in view.waiting:
        return _own_prompt(view)
    name = reader.names[view.turn.seat]
    match view.turn.phase:
        case "big-bang":
            names = ", ".join(reader.names[seat] for seat in view.waiting)
            return gettext("Big Bang: waiting for %(names)s") % {"names": names}
        case "search":
            return gettext("%(name)s is searching their deck") % {"name": name}
        case "move":
            return gettext("%(name)s is moving cards") % {"name": name}
    return gettext("%(name)s’s turn") % {"name": name}


def scores(view: View) -> tuple[int, ...]:
    """What each table is worth. A Star puts its owner ahead, though it costs three Planets."""
    best = max(player.score for player in view.players)
    return tuple(_worth(player, best) for player in view.players)


def scoring_note() -> str:
    sentence = ngettext(
        "A Star adds %(worth)d point to a table, or more if it needs that to lead.",
        "A Star adds %(worth)d points to a table, or more if it needs that to lead.",
        STAR_WORTH,
    )
    return sentence % {"worth": STAR_WORTH}


def margin_text(lead: int) -> str:
    if lead > 0:
        return ngettext("Won by %(count)d point", "Won by %(count)d points", lead) % {"count": lead}
    return ngettext("Lost by %(count)d point", "Lost by %(count)d points", -lead) % {"count": -lead}


def result_text(view: View, seat: int) -> str:
    player = view.players[seat]
    if player.star:
        # Translators: A player's result, beside their name.
        return gettext("Summoned %(card)s") % {"card": in_sentence(player.star)}
    return ngettext("%(count)d point", "%(count)d points", player.score) % {"count": player.score}


def verdict(view: View, reader: Reader) -> str:
    if star := view.player.star:
        if reader.is_you(view.turn.seat):
            sentence = gettext("You sacrificed three Planets and summoned %(star)s.")
        else:
            sentence = gettext("%(name)s sacrificed three Planets and summoned %(star)s.")
        return fill(sentence, {"name": reader.subject(view.turn.seat), "star": in_sentence(star)})
    best = max(scores(view))
    sentence = ngettext(
        "The cards ran out with no Star, and the best table scored %(count)d point.",
        "The cards ran out with no Star, and the best table scored %(count)d points.",
        best,
    )
    return sentence % {"count": best}


def _worth(player: PlayerView, best: int) -> int:
    return max(player.score + STAR_WORTH, best + 1) if player.star else player.score


def _own_prompt(view: View) -> str:
    match view.turn.phase:
        case "big-bang":
            return gettext("Big Bang: give up your hand or your table")
        case "search":
            return gettext("Take a card from your deck")
        case "second-action":
            return gettext("Act again, move cards or end your turn")
        case "action":
            return _action_prompt(view) or gettext("You cannot act: discard a card")
        case "after-discard" if asked := _action_prompt(view):
            return asked
    if legal_actions.moves(view):
        return gettext("Tap a defender and then the card to guard, or end your turn")
    return gettext("Nothing can move: end your turn")


def _action_prompt(view: View) -> str:
    can_summon = legal_actions.summons(view, view.hand)
    if not legal_actions.attacks(view, view.turn.anomaly):
        return gettext("Your turn: summon a card") if can_summon else ""
    if can_summon:
        return gettext("Your turn: summon or attack")
    return gettext("Your turn: attack with a card on your table")
