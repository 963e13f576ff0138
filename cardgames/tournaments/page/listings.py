"""Loads lists of tournaments: a club's, a person's, and those that a player has won."""

from collections.abc import Iterable

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Subquery

from cardgames.accounts.models import User
from cardgames.tournaments import access
from cardgames.tournaments.models import Entry, Round, Tournament, TournamentQuerySet
from games import registry

MAX_CURRENT = 20
MAX_WINS = 12


def of_person(user: User) -> TournamentQuerySet:
    """The same as `access.visible_to`, but found by indexes from the person."""
    theirs = (
        Q(pk__in=Entry.objects.filter(user=user).values("tournament"))
        | Q(pk__in=user.organised_tournaments.values("pk"))
        | Q(pk__in=Tournament.objects.filter(club__memberships__user=user).values("pk"))
    )
    return access.visible_to(user.pk).filter(theirs)


def current(tournaments: TournamentQuerySet, reader: User) -> QuerySet[Tournament]:
    """Those that are open or running, with what their rows show."""
    own = Entry.objects.filter(tournament=OuterRef("pk"), user=reader, withdrawal="")
    latest = Round.objects.filter(tournament=OuterRef("pk")).order_by("-number")
    rows = _listed(tournaments.unfinished()).annotate(
        players=Count("entries", filter=Q(entries__withdrawal="")),
        has_entered=Exists(own),
        is_checked_in=Exists(own.filter(is_checked_in=True)),
        round_number=Subquery(latest.values("number")[:1]),
        deadline=Subquery(latest.values("ends_at")[:1]),
    )
    return rows.order_by("starts_at")[:MAX_CURRENT]


def past(tournaments: TournamentQuerySet) -> QuerySet[Tournament]:
    """Those that have ended or were cancelled, the latest first."""
    # By their status, SQLite would read through everyone's.
    return _listed(tournaments.exclude(ended_at=None)).order_by("-ended_at", "pk")


def with_winners(tournaments: Iterable[Tournament]) -> list[tuple[Tournament, list[User]]]:
    listed = list(tournaments)
    firsts = Entry.objects.filter(tournament__in=listed, rank=1).select_related("user")
    return [(each, [e.user for e in firsts if e.tournament_id == each.pk]) for each in listed]


def wins_of(player: User, reader: User) -> QuerySet[Entry]:
    """Each has the number of its `players`, and whether it `is_seen` by the reader."""
    wins = player.tournament_entries.filter(
        rank=1, tournament__status=Tournament.Status.ENDED, tournament__slug__in=_slugs()
    )
    return (
        wins.select_related("tournament")
        .defer("deck", "tournament__schedule")
        .annotate(
            is_seen=Exists(access.visible_to(reader.pk).filter(pk=OuterRef("tournament"))),
            players=Count("tournament__entries__seed"),
        )
        .order_by("-tournament__ended_at")[:MAX_WINS]
    )


def _listed(tournaments: QuerySet[Tournament]) -> QuerySet[Tournament]:
    known = tournaments.filter(slug__in=_slugs()).defer("schedule")
    return known.annotate(club_name=F("club__name"))


def _slugs() -> list[str]:
    return [game.slug for game in registry.current()]
