"""Chooses the preview of a link by its route.

No preview names a player. One names a club or a tournament only if the link is its secret one.
Any other link gets the preview of its kind, which is the same whether or not the thing exists.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from django.contrib.staticfiles import finders
from django.db.models import Q
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, override

from cardgames.accounts.auth.admission import is_private_site
from cardgames.accounts.models import User
from cardgames.clubs.models import Club
from cardgames.common.i18n.languages import active_language, in_language
from cardgames.lobby.models import Table
from cardgames.tournaments.access import LINK_PARAMETER, find_visit
from games import registry

SITE_PICTURE = "previews/site.png"
CLUB_PICTURE = "previews/club.png"
TOURNAMENT_PICTURE = "previews/tournament.png"
PICTURE_SIZE = (1200, 630)

TAGLINE = gettext_lazy("Play card games with your friends, in any browser.")
CLUB = gettext_lazy("A club has its own tables, tournaments, leaderboard and chat.")
TOURNAMENT = gettext_lazy("Open the link to see its rounds and standings.")
KINDS = {
    "table": (gettext_lazy("A table on Cardgames"), TAGLINE, SITE_PICTURE),
    "join": (gettext_lazy("An invitation to a table"), TAGLINE, SITE_PICTURE),
    "match": (gettext_lazy("A match on Cardgames"), TAGLINE, SITE_PICTURE),
    "club": (gettext_lazy("A club on Cardgames"), CLUB, CLUB_PICTURE),
    "club_join": (gettext_lazy("An invitation to a club"), CLUB, CLUB_PICTURE),
    "tournament": (gettext_lazy("A tournament on Cardgames"), TOURNAMENT, TOURNAMENT_PICTURE),
    "tournament_join": (
        gettext_lazy("An invitation to a tournament"),
        TOURNAMENT,
        TOURNAMENT_PICTURE,
    ),
}
"""The routes that people share, with what anyone may be told of each."""


@dataclass(frozen=True)
class Preview:
    title: str
    description: str
    picture: str
    """The name of a static file."""
    path: str = ""
    """Empty in the preview of a kind, so that the pages for hidden and missing things are equal."""


def preview_of(request: HttpRequest) -> Preview:
    route = request.resolver_match
    name = (route and route.url_name) or ""
    # Apps fetch a link with no login, so a member's page is spared the query.
    may_look = name in _LOOK_UPS and not (request.user.is_authenticated or is_private_site())
    if route and may_look and (found := _LOOK_UPS[name](request, **route.kwargs)):
        return found
    title, description, picture = KINDS.get(name, ("Cardgames", TAGLINE, SITE_PICTURE))
    return Preview(str(title), str(description), picture)


def _of_game(request: HttpRequest, slug: str) -> Preview | None:
    try:
        game = registry.get(slug)
    except registry.UnknownGame:
        return None
    return Preview(_(game.name), _(game.tagline), _picture_of(game.slug), request.path)


def _of_table(request: HttpRequest, token: str = "", table_id: str = "") -> Preview | None:
    which = Q(token=token) if token else Q(pk=table_id, is_public=True)
    if not (table := Table.objects.select_related("host").filter(which).first()):
        return None
    game = table.game
    with _in_language_of(table.host):
        title = _("Come and play %(game)s") if table.is_open else _("A table of %(game)s")
        picture = _picture_of(game.slug)
        return Preview(title % {"game": _(game.name)}, _(game.tagline), picture, request.path)


def _of_club(request: HttpRequest, token: str) -> Preview | None:
    if not (club := Club.objects.linked_by(token).select_related("named_by").first()):
        return None
    with _in_language_of(club.named_by):
        title = _("Join the club “%(club)s”") % {"club": club}
        return Preview(title, str(CLUB), CLUB_PICTURE, request.path)


def _of_tournament(
    request: HttpRequest, token: str = "", tournament_id: str = ""
) -> Preview | None:
    which = Q(token=token) if token else Q(pk=tournament_id)
    token = token or request.GET.get(LINK_PARAMETER, "")
    if not (token and (visit := find_visit(request, which, token))):
        return None
    tournament = visit.tournament
    with _in_language_of(tournament.organiser):
        description = " · ".join(
            [_("Tournament"), _(tournament.game.name), str(tournament.get_format_display())]
        )
    return Preview(str(tournament), description, TOURNAMENT_PICTURE, request.get_full_path())


def _in_language_of(sharer: User | None) -> override:
    """A chat app's fetcher seldom names a language, so a link speaks that of whoever made it."""
    return in_language(sharer.language if sharer and sharer.language else active_language())


@cache
def _picture_of(slug: str) -> str:
    """A game need not have a picture of its own."""
    own = f"games/{slug}/preview.png"
    return own if finders.find(own) else SITE_PICTURE


_LOOK_UPS: dict[str, Callable[..., Preview | None]] = {
    "game": _of_game,
    "table": _of_table,
    "join": _of_table,
    "club_join": _of_club,
    "tournament": _of_tournament,
    "tournament_join": _of_tournament,
}
