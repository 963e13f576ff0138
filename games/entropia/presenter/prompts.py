"""Words the prompt, which says who is to act and how. It never depends on another's hand."""

from games.engine.presenter.interface import Reader
from games.engine.text.translation import gettext
from games.engine.text.wording import one_of
from games.entropia.presenter.faces import name_of
from games.entropia.presenter.narration import fusion_sentence, narrate
from games.entropia.presenter.reaction_offers import fusion_name
from games.entropia.rules.actions import Fuse
from games.entropia.rules.cards import CANCELS, EMBER_WORLD, OCEAN_WORLD
from games.entropia.rules.events import Cancelled
from games.entropia.rules.state import Answer, Pending
from games.entropia.rules.view import View


def prompt(view: View, reader: Reader) -> str:
    name = {"name": reader.names[view.turn]}
    if view.window:
        return _window_prompt(view, view.window, reader)
    if view.turn != reader.seat:
        waiting = (
            gettext("%(name)s is choosing a card") if view.choice else gettext("%(name)s’s turn")
        )
        return waiting % name
    if view.choice:
        return _choice_prompt(view.choice.fusion, reader)
    return gettext("Your turn: play a card or draw") if view.hand else gettext("Your turn")


def chain_sentences(view: View, pending: Pending, reader: Reader) -> list[str]:
    """A sentence for the pending fusion, and one for each cancel."""
    played = (Answer(view.turn, pending.fusion.card), *pending.cancels)
    cancels = (
        Cancelled(answer.seat, answer.card, last.seat, last.card)
        for last, answer in zip(played, pending.cancels, strict=False)
    )
    first = fusion_sentence(view.turn, pending.fusion, reader)
    return [first, *(narrate(cancel, reader) for cancel in cancels)]


def _window_prompt(view: View, window: Pending, reader: Reader) -> str:
    is_asked = reader.seat in window.waiting
    request = _answers(view, window) if is_asked else gettext("Waiting for answers.")
    return f"{_fusion_status(view, window, reader)} {request}"


def _fusion_status(view: View, window: Pending, reader: Reader) -> str:
    """Says whether the fusion stands. It names no cancel, so a following "it" means the fusion."""
    if not window.cancels:
        return fusion_sentence(view.turn, window.fusion, reader)
    if window.stands:
        return gettext("For now, %(fusion)s goes ahead again.") % {
            "fusion": fusion_name(view, reader)
        }
    return gettext("For now, %(fusion)s is cancelled.") % {"fusion": fusion_name(view, reader)}


def _answers(view: View, window: Pending) -> str:
    held = [name_of(card) for card in dict.fromkeys(view.hand) if card in CANCELS]
    if not held:
        return gettext("You have no card that cancels.")
    cards = one_of(held)
    if window.stands:
        # Translators: "cards" is one card's name, or two with "or" between.
        return gettext("To stop it, tap your %(cards)s.") % {"cards": cards}
    return gettext("To allow it after all, tap your %(cards)s.") % {"cards": cards}


def _choice_prompt(fusion: Fuse, reader: Reader) -> str:
    if fusion.target is not None:
        return gettext("Take a card from %(name)s’s hand") % {"name": reader.names[fusion.target]}
    if fusion.card == OCEAN_WORLD:
        return gettext("Choose a card to discard")
    if fusion.card == EMBER_WORLD:
        return gettext("Take a card from the discard pile")
    return gettext("Take a card from the deck")
