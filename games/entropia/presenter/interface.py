"""Entropia's implementation of the `Presenter` protocol."""

from games.engine.presenter.interface import Reader
from games.engine.text.translation import gettext, ngettext
from games.entropia.presenter.board import board
from games.entropia.presenter.gallery import gallery
from games.entropia.presenter.narration import is_consequence, narrate
from games.entropia.presenter.offers import offer
from games.entropia.presenter.prompts import prompt
from games.entropia.presenter.reasons.drawbacks import drawback
from games.entropia.presenter.reasons.merits import merit
from games.entropia.presenter.sides import rounds_text
from games.entropia.presenter.targets import targets
from games.entropia.rules.cards import PLANETS_TO_WIN
from games.entropia.rules.view import View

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
    "targets",
    "verdict",
]


def scores(view: View) -> tuple[int, ...]:
    """Counts planets in orbit, and four for each round won. The winner's last four count once."""
    goal = view.rounds_to_win * PLANETS_TO_WIN
    return tuple(
        min(goal, player.rounds_won * PLANETS_TO_WIN + len(player.planets))
        for player in view.players
    )


def scoring_note() -> str:
    return gettext("The score is the planets in orbit, and a round that is won counts as four.")


def margin_text(lead: int) -> str:
    if lead > 0:
        return ngettext("Won by %(count)d planet", "Won by %(count)d planets", lead) % {
            "count": lead
        }
    return ngettext("Lost by %(count)d planet", "Lost by %(count)d planets", -lead) % {
        "count": -lead
    }


def result_text(view: View, seat: int) -> str:
    """The rounds won. While the match runs, the planets in orbit too."""
    player = view.players[seat]
    if view.winner is not None:
        return rounds_text(player.rounds_won)
    count, won = len(player.planets), player.rounds_won
    planets = ngettext("%(count)d planet", "%(count)d planets", count) % {"count": count}
    # Translators: Rounds won, then a quantity such as "2 planets".
    both = ngettext("%(won)d round, %(planets)s", "%(won)d rounds, %(planets)s", won)
    return both % {"won": won, "planets": planets} if won else planets


def verdict(view: View, reader: Reader) -> str:
    won = view.rounds_to_win
    facts = {"name": reader.subject(view.turn), "won": won, "played": view.round}
    return (_your_verdict(won) if reader.is_you(view.turn) else _their_verdict(won)) % facts


def _your_verdict(rounds: int) -> str:
    if rounds == 1:
        return gettext("You filled all four orbits first.")
    return ngettext(
        "You filled all four orbits in %(won)d round out of %(played)d.",
        "You filled all four orbits in %(won)d rounds out of %(played)d.",
        rounds,
    )


def _their_verdict(rounds: int) -> str:
    if rounds == 1:
        return gettext("%(name)s filled all four orbits first.")
    return ngettext(
        "%(name)s filled all four orbits in %(won)d round out of %(played)d.",
        "%(name)s filled all four orbits in %(won)d rounds out of %(played)d.",
        rounds,
    )
