"""Finds what organisers write for others to read: names of clubs and tournaments, and reasons."""

from dataclasses import dataclass
from hashlib import sha256

from django.db import models
from django.utils.translation import gettext_lazy as _

from cardgames.accounts.models import User
from cardgames.clubs.models import Club
from cardgames.tournaments.models import Ruling, Tournament


class TextKind(models.TextChoices):
    """Each value is also that of a kind of report, and of the sanction that removes the text."""

    CLUB_NAME = "club_name", _("The club’s name")
    TOURNAMENT_NAME = "tournament_name", _("The tournament’s name")
    RULING_REASON = "ruling_reason", _("An organiser’s reason")


@dataclass(frozen=True)
class Text:
    """A name or a reason, as it was when it was read."""

    kind: TextKind
    id: str
    """That of its club, tournament or ruling."""
    words: str
    author: User | None
    """`None` if staff or the site wrote it."""
    place: Club | Tournament

    @property
    def is_name(self) -> bool:
        return self.kind != TextKind.RULING_REASON

    @property
    def is_removable(self) -> bool:
        """Whether these are somebody's words, and not what is left once they have been removed."""
        return self.author is not None if self.is_name else bool(self.words)

    @property
    def key(self) -> str:
        """Identifies these very words in a form, so that a page left open acts on no later ones."""
        return f"{self.kind}.{self.id}.{sha256(self.words.encode()).hexdigest()[:16]}"


def in_place(place: Club | Tournament) -> list[Text]:
    """Returns the name, and then any reasons, oldest first."""
    if isinstance(place, Club):
        return [_name_of_club(place)]
    rulings = place.rulings.exclude(reason="").select_related("made_by")
    return [_name_of_tournament(place), *map(_reason_of, rulings)]


def find(kind: str, text_id: str) -> Text | None:
    """Returns a text as it is now, which may be blank, or `None` if there is no such thing."""
    match kind:
        case TextKind.CLUB_NAME:
            found = map(_name_of_club, Club.objects.filter(pk=text_id))
        case TextKind.TOURNAMENT_NAME:
            found = map(_name_of_tournament, Tournament.objects.filter(pk=text_id))
        case TextKind.RULING_REASON:
            found = map(_reason_of, Ruling.objects.filter(pk=text_id))
        case _:
            return None
    return next(found, None)


def _name_of_club(club: Club) -> Text:
    return Text(TextKind.CLUB_NAME, club.pk, club.name, club.named_by, club)


def _name_of_tournament(tournament: Tournament) -> Text:
    author = None if tournament.name == tournament.neutral_name else tournament.organiser
    return Text(TextKind.TOURNAMENT_NAME, tournament.pk, tournament.name, author, tournament)


def _reason_of(ruling: Ruling) -> Text:
    kind = TextKind.RULING_REASON
    return Text(kind, str(ruling.pk), ruling.reason, ruling.made_by, ruling.tournament)
