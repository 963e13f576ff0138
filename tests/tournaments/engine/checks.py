"""Reads what a tournament has stored, and what its players have been told."""

from cardgames.matches.history.records import moves_of, record_of
from cardgames.matches.models import Match
from cardgames.notifications.describe import describe_notices
from cardgames.notifications.models import Notice
from games.engine import records
from games.engine.text.bidi import plain


def result_of(pairing):
    """The outcome, and each player's place, or else why they forfeited."""
    pairing.refresh_from_db()
    seats = pairing.seats.select_related("entry__user")
    return pairing.outcome, {seat.entry.user: seat.place or seat.forfeit for seat in seats}


def entry_of(tournament, user):
    return tournament.entries.get(user=user)


def told(user):
    notices = describe_notices(Notice.objects.filter(user=user).order_by("pk"))
    return [plain(each.message.text) for each in notices]


def verified_record(match):
    match = Match.objects.get(pk=match.pk)
    record = record_of(match, moves_of(match))
    records.verify(match.game, record)
    return record


def page_of(client, user, match):
    client.force_login(user)
    return plain(client.get(match.get_absolute_url()).content.decode())
