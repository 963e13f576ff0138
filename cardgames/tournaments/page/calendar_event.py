"""Writes a tournament's start as an iCalendar file (RFC 5545)."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from cardgames.tournaments.models import Tournament
from games.engine.text.bidi import plain

MAX_LINE_OCTETS = 75
ESCAPES = str.maketrans({"\\": "\\\\", ";": "\\;", ",": "\\,"})


def as_icalendar(tournament: Tournament, address: str, length: timedelta) -> bytes:
    """Its UID never changes, so a calendar that reads it again moves the event that it has."""
    is_cancelled = tournament.status == Tournament.Status.CANCELLED
    lines = (
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//Cardgames//Tournaments//EN",
        "BEGIN:VEVENT",
        f"UID:cardgames-tournament-{tournament.pk}",
        f"SEQUENCE:{tournament.revision}",
        f"DTSTAMP:{_stamp(timezone.now())}",
        f"DTSTART:{_stamp(tournament.starts_at)}",
        f"DTEND:{_stamp(tournament.starts_at + length)}",
        f"SUMMARY:{_text(tournament.name)}",
        f"DESCRIPTION:{_text(_description(tournament))}\\n{_text(address)}",
        f"URL:{address}",
        f"STATUS:{'CANCELLED' if is_cancelled else 'CONFIRMED'}",
        *(_reminder(tournament) if tournament.is_live else ()),
        "END:VEVENT",
        "END:VCALENDAR",
    )
    return b"".join(part + b"\r\n" for line in lines for part in _folded(line))


def _reminder(tournament: Tournament) -> tuple[str, ...]:
    """It rings while check-in is open."""
    text = f"DESCRIPTION:{_text(tournament.name)}"
    return ("BEGIN:VALARM", "ACTION:DISPLAY", "TRIGGER:-PT15M", text, "END:VALARM")


def _description(tournament: Tournament) -> str:
    if tournament.is_live:
        sentence = _("A live tournament of %(game)s. Check in before it starts.")
    else:
        sentence = _("A tournament of %(game)s starts.")
    return sentence % {"game": _(tournament.game.name)}


def _stamp(moment: datetime) -> str:
    return moment.astimezone(UTC).strftime("%Y%m%dT%H%M%SZ")


def _text(text: str) -> str:
    return " ".join(plain(text).split()).translate(ESCAPES)


def _folded(line: str) -> Iterator[bytes]:
    """Splits a long line between characters. Each part after the first starts with a space."""
    part = b""
    for character in line:
        if len(part + character.encode()) > MAX_LINE_OCTETS:
            yield part
            part = b" "
        part += character.encode()
    yield part
