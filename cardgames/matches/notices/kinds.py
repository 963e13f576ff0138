"""The notices about a match, in words. They are made of what its seats show to everyone."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import TYPE_CHECKING, Any, NamedTuple

from django.contrib.humanize.templatetags.humanize import ordinal
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cardgames.accounts.models import User
from cardgames.common.optional_writes import optional_write
from cardgames.matches.models import Match, Seat, has_several_people
from cardgames.matches.notices import incidents
from cardgames.matches.notices.incidents import Incident
from cardgames.matches.seat_names import seat_names
from cardgames.matches.timing import silence
from cardgames.matches.timing.clocks import MISSED_TURNS_THAT_RESIGN, Clock
from cardgames.notifications.kinds import Group, Kind, NoticeText, declare
from cardgames.notifications.models import NOBODY, Notice, Subject
from cardgames.notifications.notify import draft
from cardgames.notifications.recipients import Recipient
from games.engine.bidi import isolate

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

DELAY = timedelta(seconds=60)
LIVE_DELAY = timedelta(seconds=20)
# Bots do not mind waiting, and a long think should not bring a mail.
DELAY_AMONG_BOTS = timedelta(minutes=30)


def delay_for(match: Match, seats: Sequence[Seat]) -> timedelta:
    """How long a person has to move before they are told that they should."""
    if match.clock == Clock.LIVE:
        return LIVE_DELAY
    return DELAY if has_several_people(seats) else DELAY_AMONG_BOTS


def would_miss_turns(user: User, match: Match | None = None) -> bool:
    """Whether they play a slow match with people, this or any, and no notice can reach them."""
    if match and (match.clock == Clock.LIVE or match.ended):
        return False
    mine = (
        Seat.objects.played_by_people()
        .filter(user=user, match__ended="")
        .exclude(match__clock=Clock.LIVE)
    )
    matches = (mine.filter(match=match) if match else mine).values("match")
    other_people = Seat.objects.filter(match__in=matches).of_people_other_than(user.pk)
    return other_people.exists() and not Recipient(user).is_reachable(TURN)


def mark_seen(user_id: int, match_id: str) -> None:
    """Marks as read what the match's page shows. What staff did is only in its notice."""
    shown = Q(incident="") | Q(kind__in=SHOWN_AT_THE_TABLE)
    unread = Notice.objects.filter(shown, user=user_id, subject_id=match_id, is_read=False)
    # Looking first spares most page loads the database's write lock.
    if unread.exists():
        with optional_write():
            unread.update(is_read=True)


class _Place(NamedTuple):
    """A reader's seat, among all those of its match."""

    own: Seat
    seats: Sequence[Seat]

    def say(self, sentence: str, facts: Mapping[str, str] = {}, **fields: Any) -> NoticeText:
        names = list(seat_names([seat.user for seat in self.seats]))
        del names[self.own.number]
        match = self.own.match
        words = {"game": match.game_name, "others": ", ".join(names), **facts}
        return NoticeText(sentence % words, match.get_absolute_url(), **fields)

    def ask(self, sentence: str, **fields: Any) -> NoticeText | None:
        if not self.own.is_person_to_move:
            return None
        is_live = self.own.match.clock == Clock.LIVE
        return self.say(sentence, deadline=self.own.due_at, is_fleeting=is_live, **fields)


def _expected(place: _Place) -> NoticeText | None:
    if not place.own.arrive_by:
        return None
    sentence = _("Your live match of %(game)s with %(others)s is waiting for you to come.")
    return place.say(sentence, deadline=place.own.arrive_by)


def _turn(place: _Place) -> NoticeText | None:
    # Someone who has made the first move of their turn has the whole delay again for the next.
    match = place.own.match
    not_before = match.moved_at + delay_for(match, place.seats)
    return place.ask(_("It is your turn in %(game)s with %(others)s."), not_before=not_before)


def _window(place: _Place) -> NoticeText | None:
    return place.ask(_("%(game)s with %(others)s is waiting for your answer."))


def _deadline(place: _Place) -> NoticeText | None:
    if place.own.match.clock == Clock.NONE:
        return _silent(place)
    return place.ask(_("Your time is running out in %(game)s with %(others)s."))


def _silent(place: _Place) -> NoticeText | None:
    ends, now = silence.patience_ends(place.seats), timezone.now()
    if ends is None or now < ends - silence.WARNING or not place.own.is_person_to_move:
        return None
    sentence = _("Move in %(game)s with %(others)s, or they may end it or give a bot your seat.")
    return place.say(sentence, deadline=ends if now < ends else None)


def _long_wait(place: _Place) -> NoticeText | None:
    if place.own.is_played_by_bot or not silence.is_long_silent(place.seats, timezone.now()):
        return None
    return place.say(
        _("After a week’s wait, you may end %(game)s with %(others)s, or let a bot take over.")
    )


def _taken_over(place: _Place) -> NoticeText | None:
    if not place.own.can_be_taken_back or place.own.match.ended:
        return None
    if place.own.user and place.own.user.is_banned:
        return place.say(_("A bot has your seat in %(game)s with %(others)s while you are banned."))
    return place.say(_("A bot has your seat in %(game)s with %(others)s. You can take it back."))


def _started(place: _Place) -> NoticeText | None:
    if place.own.match.ended or place.own.is_played_by_bot or place.own.recap_from:
        return None
    return place.say(_("Your match of %(game)s with %(others)s has started."))


def _missed(place: _Place) -> NoticeText | None:
    missed = place.own.missed_turns
    if missed >= MISSED_TURNS_THAT_RESIGN:
        return place.say(_("You missed too many turns, which resigned %(game)s with %(others)s."))
    if not missed or place.own.is_played_by_bot or place.own.match.ended:
        return None
    if missed == MISSED_TURNS_THAT_RESIGN - 1:
        return place.say(_("You missed a turn in %(game)s with %(others)s. One more resigns it."))
    return place.say(_("You missed a turn in %(game)s with %(others)s, so a bot played it."))


def _over(place: _Place) -> NoticeText:
    rank, reason = place.own.place, place.own.match.cancel_reason
    if reason:
        sentence = _("%(game)s with %(others)s has ended with no winner. %(reason)s")
        return place.say(sentence, {"reason": isolate(_(reason))})
    if rank is None:
        return place.say(_("%(game)s with %(others)s has ended with no winner."))
    if rank > 1:
        sentence = _("%(game)s with %(others)s is over. You came %(place)s.")
        return place.say(sentence, {"place": str(ordinal(rank))})
    if sum(seat.place == 1 for seat in place.seats) > 1:
        return place.say(_("%(game)s with %(others)s is over. You share first place."))
    return place.say(_("You won %(game)s with %(others)s."))


def _incident(place: _Place, notice: Notice) -> NoticeText | None:
    about = None if notice.seat_number == NOBODY else place.seats[notice.seat_number]
    if not (sentence := incidents.sentence_for(Incident(notice.incident), place.own, about)):
        return None
    names = seat_names([seat.user for seat in place.seats])
    reason = isolate(place.own.match.cancel_reason)
    facts = {"who": names[about.number] if about else "", "reason": reason}
    # Those who are playing a live match see it happen, so it is not worth a mail.
    is_at_the_table = place.own.match.clock == Clock.LIVE and not place.own.match.ended
    return place.say(sentence, facts, is_fleeting=is_at_the_table and place.own.is_played_by_person)


def _describe(notices: Sequence[Notice]) -> Iterator[tuple[Notice, NoticeText]]:
    rows = Seat.objects.filter(match__in={notice.subject_id for notice in notices})
    secrets = ("standing_order", "match__seed", "match__setup", "match__snapshot")
    by_match: dict[str, list[Seat]] = {}
    for seat in rows.select_related("match", "user").defer(*secrets):
        by_match.setdefault(seat.match_id, []).append(seat)
    for notice in notices:
        seats = by_match.get(notice.subject_id, [])
        if own := next((seat for seat in seats if seat.user_id == notice.user_id), None):
            place = _Place(own, seats)
            message = _incident(place, notice) if notice.incident else _WORDINGS[notice.kind](place)
            if message:
                yield notice, message


def _summons(key: str, label: StrOrPromise, action: StrOrPromise) -> Kind:
    """A call to the table. It replaces the last one, and an open tab does not answer it."""
    kind = Kind(key, label, _describe, action, icon="next", thread="match", is_summons=True)
    return declare(replace(kind, group=Group.TURNS))


def _news(key: str, label: StrOrPromise, thread: str = "match", **fields: Any) -> Kind:
    action = gettext_lazy("See the table")
    kind = Kind(key, label, _describe, action, icon="flag", thread=thread, group=Group.MATCHES)
    return declare(replace(kind, **fields))


TURN = _summons("turn", gettext_lazy("It is your turn"), gettext_lazy("Take your turn"))
WINDOW = _summons("window", gettext_lazy("You may react to a card"), gettext_lazy("Answer"))
DEADLINE = _summons("deadline", gettext_lazy("Time is running out"), gettext_lazy("Take your turn"))
EXPECTED = _summons(
    "expected", gettext_lazy("A live match is waiting for you"), gettext_lazy("Go to the match")
)
MISSED = _news("missed", gettext_lazy("You missed a turn"), thread="missed", group=Group.TURNS)
TAKEN_OVER = _news("taken_over", gettext_lazy("A bot is given your seat"), group=Group.TURNS)
STARTED = _news("started", gettext_lazy("A match has started"))
OVER = _news("over", gettext_lazy("A match is over"))
OTHER_MISSED = _news("other_missed", gettext_lazy("Another player misses a turn"), "late", ways=())
OTHER_LEFT = _news("other_left", gettext_lazy("Another player resigns, or a bot takes their seat"))
LONG_WAIT = _news("long_wait", gettext_lazy("You have waited a week for a move"))
INTERVENTION = _news("intervention", gettext_lazy("A moderator steps in, or a player leaves"))

SHOWN_AT_THE_TABLE = (OTHER_MISSED.key, OTHER_LEFT.key)


def draft_incident(reader: Seat, incident: Incident, about: Seat | None) -> Notice:
    """An unsaved notice for the person in the seat `reader`."""
    assert reader.user_id is not None
    kinds = {
        Incident.LATE: OTHER_MISSED,
        Incident.RESIGNED: OTHER_LEFT,
        Incident.TIMED_OUT: OTHER_LEFT,
        Incident.REPLACED: OTHER_LEFT,
    }
    seat_number = about.number if about else NOBODY
    subject = Subject(reader.match_id, incident=incident.value, seat_number=seat_number)
    return draft(kinds.get(incident, INTERVENTION), reader.user_id, subject)


_WORDINGS: dict[str, Callable[[_Place], NoticeText | None]] = {
    TURN.key: _turn,
    WINDOW.key: _window,
    DEADLINE.key: _deadline,
    EXPECTED.key: _expected,
    MISSED.key: _missed,
    STARTED.key: _started,
    OVER.key: _over,
    TAKEN_OVER.key: _taken_over,
    LONG_WAIT.key: _long_wait,
}
