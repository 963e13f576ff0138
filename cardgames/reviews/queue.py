"""Queues a match's review, within the limits."""

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.matches.models import Match
from cardgames.realtime import background
from cardgames.realtime.nudges import nudge
from cardgames.reviews.models import Review
from cardgames.reviews.plan import plan_review

MAX_QUEUED_PER_PERSON = 3
MAX_QUEUED = 100


def ask(match: Match, user: User, *, is_automatic: bool = False) -> Review:
    """Returns the match's review, and queues it if there is none or it has failed.

    Raises `Refused` past a limit, for a running or damaged match, and if the user did not play.
    The person's own limit does not refuse one that the site asks for, with `is_automatic`.
    """
    if not (seat := match.seats.filter(user=user).first()):
        raise Refused(_("Only this match’s players can ask for its review."))
    review = Review.objects.filter(match=match).first()
    if review and not review.has_failed:
        return review
    # Planning replays the match, so it is done with no lock, and not for one who will be refused.
    own_limit = MAX_QUEUED if is_automatic else MAX_QUEUED_PER_PERSON
    _check_room(match, user, own_limit)
    return _queue(review or plan_review(match, seat), user, seat.number, own_limit)


@transaction.atomic
def _queue(review: Review, user: User, seat: int, own_limit: int) -> Review:
    # A person's second request waits here, and then counts their first. If two people ask for one
    # review at once, the second insert is passed over.
    User.objects.lock(user.pk)
    _check_room(review.match, user, own_limit)
    review.due_at = timezone.now() if review.steps else None
    Review.objects.bulk_create([review], ignore_conflicts=True)
    stored = Review.objects.filter(pk=review.pk)
    stored.filter(failures__gte=background.MAX_FAILURES).update(
        failures=0, due_at=review.due_at, asking_seat=seat
    )
    background.wake()
    nudge(review.topic)
    return stored.get()


def _check_room(match: Match, user: User, own_limit: int) -> None:
    queued = Review.objects.filter(due_at__isnull=False).exclude(match=match)
    own = queued.filter(match__seats__user=user, match__seats__number=F("asking_seat"))
    if own.count() >= own_limit:
        message = ngettext(
            "You have %(count)d review under way. Ask for this one when it is done.",
            "You have %(count)d reviews under way. Ask for this one when one of them is done.",
            own_limit,
        )
        raise Refused(message % {"count": own_limit})
    if queued.count() >= MAX_QUEUED:
        raise Refused(_("The site has too many reviews under way. Ask again in a few minutes."))
