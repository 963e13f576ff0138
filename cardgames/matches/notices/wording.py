"""The sentences of the notices about a match. They use only what its seats show to everyone.

Each public function words one kind of notice, and returns `None` if it no longer applies.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _

from cardgames.common.templatetags.places import place_text
from cardgames.matches.models import Seat
from cardgames.matches.notices.delays import delay_for
from cardgames.matches.notices.incidents import Incident
from cardgames.matches.seat_names import seat_names
from cardgames.matches.timing import silence
from cardgames.matches.timing.clocks import MISSED_TURNS_THAT_RESIGN, Clock
from cardgames.notifications.kinds import NoticeText
from cardgames.notifications.models import NOBODY, Notice
from games.engine.text.bidi import isolate


class ReaderSeat(NamedTuple):
    """The seat of a notice's reader, with all the seats of its match."""

    own: Seat
    seats: Sequence[Seat]

    def text(self, sentence: str, facts: Mapping[str, str] = {}, **fields: Any) -> NoticeText:
        """Fills in the sentence's `game`, `others` and `facts`, and links it to the match."""
        names = list(seat_names(self.own.match.slug, self.seats))
        del names[self.own.number]
        match = self.own.match
        words = {"game": match.game_name, "others": ", ".join(names), **facts}
        return NoticeText(sentence % words, match.get_absolute_url(), **fields)

    def text_if_to_move(self, sentence: str, **fields: Any) -> NoticeText | None:
        if not self.own.is_person_to_move:
            return None
        is_live = self.own.match.is_live
        return self.text(sentence, deadline=self.own.due_at, is_short_lived=is_live, **fields)


def expected(reader: ReaderSeat) -> NoticeText | None:
    if not reader.own.arrive_by:
        return None
    # Translators: In every notice of a match, "others" are the other players’ names, with commas
    # between. Neither they nor the game’s name can be declined.
    sentence = _("Your live match of %(game)s with %(others)s is waiting for you to come.")
    return reader.text(sentence, deadline=reader.own.arrive_by)


def turn(reader: ReaderSeat) -> NoticeText | None:
    # Someone who has made the first move of their turn has the whole delay again for the next.
    match = reader.own.match
    not_before = match.moved_at + delay_for(match, reader.seats)
    return reader.text_if_to_move(
        _("It is your turn in %(game)s with %(others)s."), not_before=not_before
    )


def window(reader: ReaderSeat) -> NoticeText | None:
    return reader.text_if_to_move(_("%(game)s with %(others)s is waiting for your answer."))


def deadline(reader: ReaderSeat) -> NoticeText | None:
    if reader.own.match.clock == Clock.NONE:
        return _silence_warning(reader)
    return reader.text_if_to_move(_("Your time is running out in %(game)s with %(others)s."))


def _silence_warning(reader: ReaderSeat) -> NoticeText | None:
    ends, now = silence.patience_ends(reader.seats), timezone.now()
    if ends is None or now < ends - silence.WARNING or not reader.own.is_person_to_move:
        return None
    sentence = _("Move in %(game)s with %(others)s, or they may end it or give a bot your seat.")
    return reader.text(sentence, deadline=ends if now < ends else None)


def long_wait(reader: ReaderSeat) -> NoticeText | None:
    if reader.own.is_played_by_bot or not silence.is_long_silent(reader.seats, timezone.now()):
        return None
    return reader.text(
        _("After a week’s wait, you may end %(game)s with %(others)s, or let a bot take over.")
    )


def taken_over(reader: ReaderSeat) -> NoticeText | None:
    if not reader.own.can_be_taken_back or reader.own.match.ended:
        return None
    if reader.own.user and reader.own.user.is_banned:
        return reader.text(
            _("A bot has your seat in %(game)s with %(others)s while you are banned.")
        )
    return reader.text(_("A bot has your seat in %(game)s with %(others)s. You can take it back."))


def started(reader: ReaderSeat) -> NoticeText | None:
    if reader.own.match.ended or reader.own.is_played_by_bot or reader.own.recap_from:
        return None
    return reader.text(_("Your match of %(game)s with %(others)s has started."))


def missed(reader: ReaderSeat) -> NoticeText | None:
    missed = reader.own.missed_turns
    if missed >= MISSED_TURNS_THAT_RESIGN:
        return reader.text(_("You missed too many turns, which resigned %(game)s with %(others)s."))
    if not missed or reader.own.is_played_by_bot or reader.own.match.ended:
        return None
    if missed == MISSED_TURNS_THAT_RESIGN - 1:
        return reader.text(_("You missed a turn in %(game)s with %(others)s. One more resigns it."))
    return reader.text(_("You missed a turn in %(game)s with %(others)s, so a bot played it."))


def over(reader: ReaderSeat) -> NoticeText:
    place, reason = reader.own.place, reader.own.match.cancel_text
    if reader.own.match.has_expired:
        return reader.text(_("The time to finish %(game)s with %(others)s ran out."))
    if reason:
        sentence = _("%(game)s with %(others)s has ended with no winner. %(reason)s")
        return reader.text(sentence, {"reason": isolate(reason)})
    if place is None:
        return reader.text(_("%(game)s with %(others)s has ended with no winner."))
    if place > 1:
        # Translators: The place is a label such as "2nd". It may follow a colon.
        sentence = _("%(game)s with %(others)s is over. You came %(place)s.")
        return reader.text(sentence, {"place": place_text(place)})
    if sum(seat.place == 1 for seat in reader.seats) > 1:
        return reader.text(_("%(game)s with %(others)s is over. You share first place."))
    return reader.text(_("You won %(game)s with %(others)s."))


def bots_finished(reader: ReaderSeat) -> NoticeText:
    if reader.own.place is None:
        return over(reader)
    sentence = _("Bots finished %(game)s with %(others)s at the deadline. You came %(place)s.")
    return reader.text(sentence, {"place": place_text(reader.own.place)})


def of_incident(reader: ReaderSeat, notice: Notice) -> NoticeText | None:
    about = None if notice.seat_number == NOBODY else reader.seats[notice.seat_number]
    if not (sentence := _incident_sentence(Incident(notice.incident), reader.own, about)):
        return None
    names = seat_names(reader.own.match.slug, reader.seats)
    reason = isolate(reader.own.match.cancel_text)
    facts = {"who": names[about.number] if about else "", "reason": reason}
    # Those who are playing a live match see it happen, so it is not worth a mail.
    is_at_the_table = reader.own.match.is_live and not reader.own.match.ended
    return reader.text(
        sentence, facts, is_short_lived=is_at_the_table and reader.own.is_played_by_person
    )


def _incident_sentence(incident: Incident, reader: Seat, about: Seat | None) -> str:
    """The incident's sentence, or "" if it no longer concerns the reader.

    Its placeholders are `game`, `others`, `who` and `reason`.
    """
    if about is None:
        return _of_the_match(incident)
    is_stand_in_gone = not about.can_be_taken_back or reader.match.ended
    if incident in (Incident.REPLACED, Incident.HANDED_OVER) and is_stand_in_gone:
        return ""
    if incident == Incident.LATE and reader.match.ended:
        return ""
    if about == reader:
        return _of_own_seat(incident)
    if incident == Incident.LEFT and about.user and about.user.is_deleted:
        return _of_the_match(incident)
    return _of_another_seat(incident)


def _of_the_match(incident: Incident) -> str:
    return {
        Incident.LEFT: _("A player left the site, which resigned their seat in %(game)s."),
        Incident.HANDED_OVER: _("A moderator gave a bot a seat in %(game)s with %(others)s."),
        Incident.EXTENDED: _("A moderator extended a deadline in %(game)s with %(others)s."),
        Incident.CANCELLED: _("A moderator cancelled %(game)s with %(others)s: %(reason)s"),
        Incident.REBUILT: _("A moderator rebuilt %(game)s with %(others)s from its moves."),
    }[incident]


def _of_own_seat(incident: Incident) -> str:
    return {
        Incident.ABSENT: _("You did not come in time, so you forfeit %(game)s with %(others)s."),
        Incident.PUT_OUT: _("Your ban resigned your seat in %(game)s with %(others)s."),
        Incident.HANDED_OVER: _(
            "A moderator gave your seat in %(game)s with %(others)s to a bot. You can take it back."
        ),
        Incident.EXTENDED: _("A moderator extended your deadline in %(game)s with %(others)s."),
    }[incident]


def _of_another_seat(incident: Incident) -> str:
    return {
        # Translators: "who" is always another player’s name.
        Incident.LATE: _("Time ran out for %(who)s in %(game)s, so a bot stood in."),
        Incident.RESIGNED: _("%(who)s resigned from your match of %(game)s."),
        Incident.TIMED_OUT: _("%(who)s missed too many turns, and so resigned from %(game)s."),
        Incident.PUT_OUT: _("%(who)s is out of your match of %(game)s, as if they had resigned."),
        Incident.LEFT: _("%(who)s left the site, which resigned their seat in %(game)s."),
        Incident.ABSENT: _("%(who)s did not come in time, and forfeits your match of %(game)s."),
        Incident.WITHDRAWN: _("%(who)s is out of the tournament, and of your match of %(game)s."),
        Incident.REPLACED: _("A bot is playing %(who)s’s seat in %(game)s until they return."),
        Incident.HANDED_OVER: _("A moderator gave %(who)s’s seat in %(game)s to a bot."),
        Incident.EXTENDED: _("A moderator extended %(who)s’s deadline in %(game)s."),
    }[incident]
