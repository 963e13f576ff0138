"""Detects sanctions that are one ruling submitted twice."""

from datetime import timedelta

from cardgames.accounts.models import Sanction

DUPLICATE_WINDOW = timedelta(hours=1)
# The other kinds need no check: a repeat finds nothing to hide or reset, and is refused.
KINDS = (Sanction.Kind.WARNING, Sanction.Kind.NAME_RESET, *Sanction.TIMED_KINDS)


def duplicates_of(sanction: Sanction) -> list[Sanction]:
    """Returns the sanctions in force that duplicate this one, newest first. It may be unsaved."""
    alike = Sanction.objects.in_force().filter(
        user=sanction.user, kind=sanction.kind, kind__in=KINDS, reason=sanction.reason
    )
    return [each for each in alike if each.pk != sanction.pk and _are_duplicates(each, sanction)]


def _are_duplicates(one: Sanction, other: Sanction) -> bool:
    first, second = sorted((one, other), key=lambda each: each.imposed_at)
    if _length(first) != _length(second):
        return False
    if first.is_timed_kind and first.ends_at is None:
        return True
    # Someone who has read a warning can earn the same one again.
    if first.acknowledged_at and first.acknowledged_at <= second.imposed_at:
        return False
    return second.imposed_at - first.imposed_at < DUPLICATE_WINDOW


def _length(sanction: Sanction) -> timedelta | None:
    return sanction.ends_at - sanction.imposed_at if sanction.ends_at else None
