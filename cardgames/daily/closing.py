"""Background job: records tries that have ended, ends late ones, and unseals past days' deals."""

from contextlib import suppress

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from cardgames.common.refusals import Refused
from cardgames.daily import days, results
from cardgames.daily.models import Deal, Try
from cardgames.matches import interventions, seals
from cardgames.matches.models import Match

BATCH = 10


def run() -> None:
    if Deal.objects.filter(is_sealed=True, day__lt=days.today()).exists():
        _end_late_tries()
        for deal_id in _finished_deals().values_list("pk", flat=True)[:BATCH]:
            _unseal(deal_id)
    for attempt in results.unrecorded()[:BATCH]:
        results.record(attempt)


def _running() -> QuerySet[Try]:
    return Try.objects.filter(ended_at=None, match__ended="")


def _end_late_tries() -> None:
    late = _running().filter(deal__day__lt=days.first_open_day())
    for match_id in late.values_list("match", flat=True)[:BATCH]:
        # A refusal means that its player or another server has just ended it.
        with suppress(Refused):
            interventions.expire(match_id)


def _finished_deals() -> QuerySet[Deal]:
    is_being_played = Exists(_running().filter(deal=OuterRef("pk")))
    return Deal.objects.filter(~is_being_played, is_sealed=True, day__lt=days.today())


@transaction.atomic
def _unseal(deal_id: int) -> None:
    """A try that is just starting holds the deal's lock, so look again once it is ours."""
    deal = Deal.objects.select_for_update(no_key=True).get(pk=deal_id)
    if _finished_deals().filter(pk=deal_id).update(is_sealed=False):
        seals.unseal(Match.objects.filter(pk__in=deal.tries.values("match")))
