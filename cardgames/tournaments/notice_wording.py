"""The sentences of the notices about a tournament.

Each function that takes a `Reader` words one kind, and returns `None` if it no longer applies.
"""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import Count, Exists, OuterRef, Q, Subquery
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardgames.accounts.models import User
from cardgames.accounts.time_zones import local_time
from cardgames.clubs.models import Membership
from cardgames.matches.models import Seat
from cardgames.notifications.kinds import Described, NoticeText
from cardgames.notifications.models import Notice
from cardgames.tournaments.formats.results import Format
from cardgames.tournaments.models import Entry, Pairing, Round, Tournament
from games.engine.text.wording import all_of


class Reader(NamedTuple):
    """A notice's tournament, and its reader's part in that."""

    tournament: Tournament
    user: User
    entry: Entry | None
    tables_left: int
    """How many of their pairings are undecided."""
    deadline: datetime | None
    """That of the latest round."""

    @property
    def is_standing(self) -> bool:
        return bool(self.entry and not self.entry.withdrawal and not self.tournament.is_over)

    @property
    def is_playing(self) -> bool:
        return self.is_standing and self.tables_left > 0

    def text(self, sentence: str, facts: dict[str, Any] | None = None, **fields: Any) -> NoticeText:
        """Fills in the sentence's `tournament` and `facts`, and links it to the tournament."""
        words = {"tournament": self.tournament, **(facts or {})}
        return NoticeText(sentence % words, self.tournament.get_absolute_url(), **fields)


Wording = Callable[[Reader], NoticeText | None]


def readers_of(notices: Sequence[Notice]) -> dict[int, Reader]:
    """Loads the reader of each of one person's notices, by its id, in three queries.

    It leaves out those about a club that the person has left.
    """
    user = User.objects.get(pk=notices[0].user_id)
    latest = Round.objects.filter(tournament=OuterRef("pk")).order_by("-number")
    tournaments = Tournament.objects.defer("schedule").annotate(
        deadline=Subquery(latest.values("ends_at")[:1]),
        is_member=Exists(Membership.objects.filter(club=OuterRef("club"), user=user)),
    )
    found = tournaments.in_bulk({notice.subject_id for notice in notices})
    undecided = Count("seats", filter=Q(seats__pairing__outcome="", seats__forfeit=""))
    theirs = Entry.objects.filter(user=user, tournament__in=found).annotate(tables_left=undecided)
    entries = {entry.tournament_id: entry for entry in theirs.defer("deck")}
    readers = {}
    for notice in notices:
        each = found.get(notice.subject_id)
        # A closed club has no members, but they must still hear that its tournament is cancelled.
        if each and (each.is_member or not each.club_id or each.status == each.Status.CANCELLED):
            entry = entries.get(each.pk)
            left = entry.tables_left if entry else 0
            readers[notice.pk] = Reader(each, user, entry, left, each.deadline)
    return readers


def describe_pairings(notices: Sequence[Notice]) -> Described:
    """A pairing's notice is about its match, and lasts until its reader has come to that."""
    match_ids = [notice.subject_id for notice in notices]
    pairings = Pairing.objects.filter(match__in=match_ids, match__ended="")
    rows = pairings.select_related("round__tournament").defer("round__tournament__schedule")
    rounds = {pairing.match_id: pairing.round for pairing in rows}
    seats = list(Seat.objects.filter(match__in=rounds).select_related("user"))
    for notice in notices:
        table = [seat for seat in seats if seat.match_id == notice.subject_id]
        own = next((seat for seat in table if seat.user_id == notice.user_id), None)
        if own and (text := _paired(rounds[own.match_id], own, table)):
            yield notice, text


def _paired(round_: Round, own: Seat, table: Sequence[Seat]) -> NoticeText | None:
    has_come = own.arrive_by is None if round_.tournament.is_live else own.recap_from > 0
    if has_come or own.is_played_by_bot:
        return None
    sentence = _("Round %(number)d of %(tournament)s has begun. You play with %(others)s.")
    others = all_of(str(seat.user) for seat in table if seat is not own)
    facts = {"number": round_.number, "tournament": round_.tournament, "others": others}
    url = reverse("match", args=[own.match_id])
    return NoticeText(sentence % facts, url, deadline=own.arrive_by or own.deadline)


def new(reader: Reader) -> NoticeText | None:
    if reader.entry or reader.tournament.status != Tournament.Status.OPEN:
        return None
    sentence = _("Your club has a new tournament, %(tournament)s. It starts on %(time)s.")
    return reader.text(sentence, _time(reader, reader.tournament.starts_at))


def rescheduled(reader: Reader) -> NoticeText | None:
    if not reader.is_standing or reader.tournament.status != Tournament.Status.OPEN:
        return None
    sentence = _("%(tournament)s now starts on %(time)s.")
    return reader.text(sentence, _time(reader, reader.tournament.starts_at))


def check_in(reader: Reader) -> NoticeText | None:
    tournament = reader.tournament
    if not reader.is_standing or not tournament.has_called_check_in:
        return None
    if reader.entry and reader.entry.is_checked_in:
        return None
    deadline = tournament.starts_at if tournament.starts_at > timezone.now() else None
    return reader.text(_("Check in now to play in %(tournament)s."), deadline=deadline)


def matches_open(reader: Reader) -> NoticeText | None:
    if not reader.is_playing:
        return None
    sentence = ngettext(
        "You have %(count)d match to play in %(tournament)s.",
        "You have %(count)d matches to play in %(tournament)s.",
        reader.tables_left,
    )
    return reader.text(sentence, {"count": reader.tables_left}, deadline=reader.deadline)


def bye(reader: Reader) -> NoticeText | None:
    if not reader.is_standing:
        return None
    if reader.tournament.format == Format.ROUND_ROBIN:
        sentence = _("You have no opponent in this round of %(tournament)s.")
    else:
        sentence = _("You have no opponent in this round of %(tournament)s, which counts as a win.")
    return reader.text(sentence, is_short_lived=reader.tournament.is_live)


def walkover(reader: Reader) -> NoticeText:
    return reader.text(_("You win a table in %(tournament)s, since nobody is left to oppose you."))


def round_ending(reader: Reader) -> NoticeText | None:
    if not reader.is_playing:
        return None
    sentence = _("Finish your matches in %(tournament)s, or bots will at the deadline.")
    return reader.text(sentence, deadline=reader.deadline)


def extended(reader: Reader) -> NoticeText | None:
    if not reader.is_standing or reader.deadline is None:
        return None
    sentence = _("The round’s deadline in %(tournament)s is now %(time)s.")
    is_live = reader.tournament.is_live
    return reader.text(sentence, _time(reader, reader.deadline), is_short_lived=is_live)


def time_up(reader: Reader) -> NoticeText:
    sentence = _("A deadline passed in %(tournament)s, so your unfinished matches went to bots.")
    return reader.text(sentence, is_short_lived=reader.tournament.is_live)


def withdrawn(reader: Reader) -> NoticeText | None:
    match reader.entry:
        case Entry(withdrawal=Entry.Withdrawal.ORGANISER):
            return reader.text(_("The organiser has withdrawn you from %(tournament)s."))
        case Entry(withdrawal=Entry.Withdrawal.ABSENT, seed=None):
            return reader.text(_("You did not check in, so you are out of %(tournament)s."))
        case Entry(withdrawal=Entry.Withdrawal.ABSENT):
            return reader.text(_("You did not turn up, so you are out of %(tournament)s."))
    return None


def corrected(reader: Reader) -> NoticeText:
    return reader.text(_("The organiser has corrected a result of yours in %(tournament)s."))


def cancelled(reader: Reader) -> NoticeText:
    if reader.tournament.is_rated and reader.tables_left:
        return reader.text(_("%(tournament)s is cancelled, but its rated matches play on."))
    return reader.text(_("%(tournament)s is cancelled."))


def ended(reader: Reader) -> NoticeText:
    if reader.entry is None or reader.entry.rank is None:
        return reader.text(_("%(tournament)s is over. See who won."))
    if reader.entry.rank == 1:
        return reader.text(_("%(tournament)s is over, and first place is yours."))
    sentence = _("%(tournament)s is over. You are number %(rank)d in the standings.")
    return reader.text(sentence, {"rank": reader.entry.rank})


def _time(reader: Reader, moment: datetime) -> dict[str, Any]:
    return {"time": local_time(moment, reader.user.zone)}
