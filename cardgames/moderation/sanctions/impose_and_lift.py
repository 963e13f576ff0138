"""Imposes, lifts and acknowledges sanctions. No other code may change them."""

from dataclasses import dataclass
from datetime import timedelta

from django.contrib.admin.models import ADDITION
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from cardgames.accounts import sanctions
from cardgames.accounts.models import Sanction, User
from cardgames.accounts.recusal import Recusal
from cardgames.chat import moderation
from cardgames.chat.models import Line
from cardgames.common.admin.log_entries import Logged
from cardgames.common.refusals import Refused
from cardgames.lobby.tables import remove_people
from cardgames.matches.interventions import give_seats_back
from cardgames.members import refresh_pages
from cardgames.members.bans import remove_from_play
from cardgames.moderation import texts
from cardgames.moderation.models import Appeal
from cardgames.moderation.notices import SANCTION, subject_of
from cardgames.moderation.sanctions import remove_texts
from cardgames.moderation.sanctions.duplicates import duplicates_of
from cardgames.moderation.staff import audit_log, conflicts_of_interest, roles
from cardgames.notifications.notify import notify
from cardgames.realtime.sockets import nudge_sockets, redraw_warnings

Kind = Sanction.Kind


@dataclass(frozen=True)
class Ruling:
    """The sanction that a member of staff has decided on, before it is imposed."""

    kind: str
    reason: str
    length: timedelta | None = None
    """How long a mute or a ban lasts. `None` makes it permanent."""
    line: Line | None = None
    """A chat line to hide: the whole sanction for `Kind.HIDDEN_LINE`, and an extra otherwise."""
    text: texts.Text | None = None
    """Likewise, words of theirs to remove from a club or a tournament."""


@transaction.atomic
def impose(staff: User, player: User, ruling: Ruling) -> list[Sanction]:
    """Imposes a ruling and returns its sanctions: any for removed words first, then the main one.

    A ruling that is in force already is not imposed again, and its sanction is returned.
    """
    # If two identical rulings come at once, the second waits here and then finds the first.
    player = lock_player(player, ruling.text)
    if objection := roles.objection_to_sanction(staff, player):
        raise Refused(objection)
    if ruling.kind == Kind.BAN and (objection := roles.objection_to_ban(staff, player)):
        raise Refused(objection)
    recusal = conflicts_of_interest.in_sanctioning(staff, player)
    recusal.check()
    imposed, existing = _hide_line(player, ruling) + _remove_text(player, ruling), []
    if ruling.kind not in (Kind.HIDDEN_LINE, *Sanction.TEXT_REMOVALS):
        sanction = _draft(player, ruling)
        if not (existing := duplicates_of(sanction)[:1]):
            _apply(sanction)
            imposed.append(sanction)
    for each in imposed:
        _store(each, staff, recusal)
    if imposed:
        sanctions.sync_restrictions(player)
        notify(SANCTION, player.pk, subject_of(imposed[-1]))
    return imposed + existing


@transaction.atomic
def lift(staff: User, sanction: Sanction, reason: str) -> None:
    """Lifts a sanction and its duplicates, undoes what it can, and grants their open appeals."""
    player = lock_player(sanction.user, texts.find(sanction.kind, sanction.text_id))
    roles.check_may_act(staff, player)
    recusal = conflicts_of_interest.in_lifting(staff, player)
    recusal.check()
    sanction = player.sanctions.get(pk=sanction.pk)
    if sanction.lifted_at:
        raise Refused(_("This sanction has been lifted already."))
    lifted = player.sanctions.filter(pk__in=[s.pk for s in (sanction, *duplicates_of(sanction))])
    lifted.update(lifted_at=timezone.now(), lift_reason=reason)
    sanctions.sync_restrictions(player)
    for each in lifted.order_by("-pk"):
        _undo(each)
        audit_log.record(staff, each, recusal.for_log(Logged.LIFTED % {"reason": reason}))
    appeals = Appeal.objects.filter(sanction__in=lifted, status=Appeal.Status.OPEN)
    appeals.update(status=Appeal.Status.GRANTED, answer=reason)
    notify(SANCTION, player.pk, subject_of(sanction))
    nudge_sockets(player.pk)


@transaction.atomic
def acknowledge(warning: Sanction) -> None:
    """Marks a warning as read. It leaves the player's pages, but stays on their record."""
    player = User.objects.lock(warning.user_id)
    read = [each.pk for each in (warning, *duplicates_of(warning))]
    Sanction.objects.new_warnings().filter(pk__in=read).update(acknowledged_at=timezone.now())
    sanctions.sync_restrictions(player)
    redraw_warnings(player.pk)


def lock_player(player: User, text: texts.Text | None = None) -> User:
    """Locks and rereads the player, so that concurrent decisions about them run one at a time."""
    if text:
        remove_texts.lock_with_place(text, player)
    remove_people.lock_with_tables(player)
    return User.objects.get(pk=player.pk)


def _hide_line(player: User, ruling: Ruling) -> list[Sanction]:
    """Hides the ruling's line, if it has a visible one, and returns the unsaved sanction for it."""
    line = ruling.line
    if line and moderation.set_hidden(line.pk, is_hidden=True):
        hiding = Sanction(user=player, kind=Kind.HIDDEN_LINE, reason=ruling.reason)
        hiding.line_id, hiding.line_text = line.pk, line.text
        return [hiding]
    if ruling.kind == Kind.HIDDEN_LINE:
        raise Refused(_("That line is hidden already, or gone."))
    return []


def _remove_text(player: User, ruling: Ruling) -> list[Sanction]:
    """Removes the ruling's text, if it still stands, and returns the unsaved sanction for it."""
    text = ruling.text
    if text and remove_texts.remove(text):
        removal = Sanction(user=player, kind=text.kind, reason=ruling.reason)
        removal.text_id, removal.line_text = text.id, text.words
        return [removal]
    if ruling.kind in Sanction.TEXT_REMOVALS:
        raise remove_texts.already_gone()
    return []


def _draft(player: User, ruling: Ruling) -> Sanction:
    sanction = Sanction(user=player, kind=ruling.kind, reason=ruling.reason)
    if sanction.is_timed_kind and ruling.length:
        sanction.ends_at = sanction.imposed_at + ruling.length
    return sanction


def _apply(sanction: Sanction) -> None:
    player = sanction.user
    nudge_sockets(player.pk)
    if sanction.kind == Kind.BAN:
        sanction.match_ids = remove_from_play(player, for_good=not sanction.ends_at)
    elif sanction.kind == Kind.WARNING:
        redraw_warnings(player.pk)
    elif sanction.kind == Kind.DISPLAY_NAME_RESET and not player.display_name:
        raise Refused(_("This player has no display name to reset."))
    elif sanction.kind in Sanction.RESETS:
        sanctions.reset_names(sanction)
        refresh_pages.show_new_name(player)


def _store(sanction: Sanction, staff: User, recusal: Recusal) -> None:
    sanction.imposed_by = staff
    sanction.save()
    end = f"{sanction.ends_at:%Y-%m-%d %H:%M}" if sanction.ends_at else ""
    sentence = Logged.IMPOSED_UNTIL if end else Logged.IMPOSED
    done = sentence % {"time": end, "reason": sanction.reason}
    audit_log.record(staff, sanction, recusal.for_log(done), ADDITION)


def _undo(sanction: Sanction) -> None:
    player = sanction.user
    if sanction.kind == Kind.HIDDEN_LINE and sanction.line_id:
        moderation.set_hidden(sanction.line_id, is_hidden=False)
    elif sanction.kind in Sanction.TEXT_REMOVALS:
        remove_texts.restore(sanction)
    elif sanction.kind == Kind.WARNING:
        redraw_warnings(player.pk)
    elif sanction.kind in Sanction.RESETS:
        sanctions.restore_names(sanction)
        refresh_pages.show_new_name(player)
    elif sanction.kind == Kind.BAN and not player.is_banned:
        # Of two bans that overlap, only the first took the seats.
        bans = player.sanctions.filter(kind=Kind.BAN).exclude(ends_at__lt=sanction.imposed_at)
        give_seats_back(player.pk, [pk for ban in bans for pk in ban.match_ids])
