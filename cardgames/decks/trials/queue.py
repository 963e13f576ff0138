"""Starts trials, within the limits on how many may wait."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardgames.accounts import rate_limits
from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.decks import edit
from cardgames.decks.models import Deck, Trial, trial_key
from cardgames.decks.trials import retention
from cardgames.realtime import background
from games.engine.decks import Decks
from games.engine.game import AnyGame

ROUNDS = 25
MAX_RUNNING_EACH = 3
MAX_RUNNING = 100
MAX_PER_HOUR = 60


@transaction.atomic
def start(game: AnyGame, decks: Decks, deck: Deck) -> Trial:
    """Returns the owner's trial of the deck's cards, and starts it unless it is running or done."""
    # A second request, or the deletion of the deck or the account, waits here for this one.
    User.objects.lock(deck.owner_id)
    edit.reread(deck)
    if problems := decks.check(deck.cards):
        raise Refused(_("Only a finished deck can be tried. %(why)s") % {"why": problems[0]})
    key = trial_key(game, deck.cards)
    trial = Trial.objects.filter(owner=deck.owner_id, key=key).first()
    if trial and not trial.has_failed:
        return trial
    _check_limits(deck.owner)
    trial = trial or Trial(
        owner=deck.owner, deck=deck, version=game.version, cards=deck.cards, key=key, steps=ROUNDS
    )
    trial.failures, trial.due_at = 0, timezone.now()
    trial.save()
    retention.delete_oldest(deck, but=trial)
    background.wake()
    return trial


def _check_limits(owner: User) -> None:
    running = Trial.objects.filter(due_at__isnull=False)
    if running.filter(owner=owner).count() >= MAX_RUNNING_EACH:
        message = ngettext(
            "You can try only %(limit)d deck at a time. Wait for it to finish.",
            "You can try only %(limit)d decks at a time. Wait for one to finish.",
            MAX_RUNNING_EACH,
        )
        raise Refused(message % {"limit": MAX_RUNNING_EACH})
    if running.count() >= MAX_RUNNING:
        raise Refused(_("The bots are busy with other decks. Try again in a few minutes."))
    if not rate_limits.take(owner, "deck-trial", limit=MAX_PER_HOUR, seconds=rate_limits.HOUR):
        message = ngettext(
            "You can try only %(limit)d deck in an hour. Try again later.",
            "You can try only %(limit)d decks in an hour. Try again later.",
            MAX_PER_HOUR,
        )
        raise Refused(message % {"limit": MAX_PER_HOUR})
