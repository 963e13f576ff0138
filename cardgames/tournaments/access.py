"""Decides who may see a tournament.

A club's is seen by the club's members. One by link is seen by its organiser, its entrants and
whoever holds the link. Anyone else gets the same 404 as for no tournament.
"""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Exists, OuterRef, Q
from django.http import Http404, HttpRequest
from django.utils.crypto import constant_time_compare
from django.utils.http import urlencode

from cardgames.accounts.models import User
from cardgames.clubs.models import Membership
from cardgames.tournaments.models import Entry, Round, Tournament, TournamentQuerySet
from games import registry

LINK_PARAMETER = "link"
"""The query parameter that carries the link's token from page to page, until its holder enters."""


def seen_by(user_id: int | None, path: str = "") -> Q:
    """The condition that this person may see a tournament without its link.

    `path` leads to it from another model, as "tournament__" does from an entry.
    """
    if user_id is None:
        return Q(pk__in=[])
    is_member = Exists(Membership.objects.filter(club=OuterRef(f"{path}club"), user=user_id))
    has_entered = Exists(Entry.objects.filter(tournament=OuterRef(f"{path}pk"), user=user_id))
    is_by_link = Q(**{f"{path}club": None})
    return Q(is_member) | (is_by_link & (Q(**{f"{path}organiser": user_id}) | Q(has_entered)))


def visible_to(user_id: int | None) -> TournamentQuerySet:
    return Tournament.objects.filter(seen_by(user_id))


def round_of_match(match_id: str, user_id: int | None) -> Round | None:
    """The round that a match is part of, if this person may see its tournament."""
    rounds = Round.objects.filter(seen_by(user_id, "tournament__"), pairings__match=match_id)
    return rounds.select_related("tournament").defer("tournament__schedule").first()


@dataclass(frozen=True)
class Visit:
    """A tournament, and someone who may see it."""

    tournament: Tournament
    user: User | None
    token: str = ""
    """The link's token, if they came with it."""

    @cached_property
    def entry(self) -> Entry | None:
        return self.tournament.entries.filter(user=self.user).first() if self.user else None

    @property
    def query(self) -> str:
        """What to add to the address of another of the tournament's pages."""
        return f"?{urlencode({LINK_PARAMETER: self.token})}" if self.token else ""

    @property
    def url(self) -> str:
        return self.tournament.get_absolute_url() + self.query


def visit_or_404(request: HttpRequest, tournament_id: str) -> Visit:
    token = request.GET.get(LINK_PARAMETER, "")
    if visit := find_visit(request, Q(pk=tournament_id), token):
        return visit
    raise Http404


def find_visit(request: HttpRequest, which: Q, token: str) -> Visit | None:
    """Returns `None` both if there is no such tournament and if the reader may not see it."""
    user = request.user if isinstance(request.user, User) else None
    showable = Tournament.objects.filter(which, slug__in={game.slug for game in registry.GAMES})
    found = showable.select_related("club", "organiser").defer("schedule")
    is_seen = Exists(visible_to(request.user.pk).filter(pk=OuterRef("pk")))
    tournament = found.annotate(is_seen=is_seen).first()
    if tournament is None:
        return None
    if tournament.club_id is None and constant_time_compare(token, tournament.token):
        return Visit(tournament, user, token)
    return Visit(tournament, user) if tournament.is_seen else None
