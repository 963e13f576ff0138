"""Creates and answers appeals. A sanction can have one, and lifting the sanction grants it."""

from django.db import transaction
from django.utils.translation import gettext as _

from cardgames.accounts.models import Sanction, User
from cardgames.common.admin.log_entries import Logged
from cardgames.common.refusals import Refused
from cardgames.moderation.models import Appeal
from cardgames.moderation.notices import NEW_APPEAL, SANCTION, subject_of
from cardgames.moderation.sanctions import impose_and_lift
from cardgames.moderation.staff import audit_log, conflicts_of_interest, roles, visibility
from cardgames.notifications.notify import draft, notify, queue


@transaction.atomic
def appeal(sanction: Sanction, text: str) -> Appeal:
    player = User.objects.lock(sanction.user_id)
    if Appeal.objects.filter(sanction=sanction).exists():
        raise Refused(_("You have appealed against this already."))
    if not Sanction.objects.in_force().filter(pk=sanction.pk).exists():
        raise Refused(_("This is over, so there is nothing to appeal against."))
    made = Appeal.objects.create(sanction=sanction, text=text)
    staff = visibility.staff_who_can_decide("change_appeal", about=player)
    impartial = [
        each for each in staff if not conflicts_of_interest.in_appeal(each, made).objection
    ]
    queue([draft(NEW_APPEAL, each.pk, subject_of(made)) for each in impartial])
    return made


@transaction.atomic
def answer(staff: User, appeal: Appeal, reason: str, *, is_granted: bool) -> None:
    """Grants or refuses an appeal.

    If two staff answer at once, the second waits for the player's lock, finds the appeal answered,
    and is refused.
    """
    player = impose_and_lift.lock_player(appeal.sanction.user)
    roles.check_may_act(staff, player)
    recusal = conflicts_of_interest.in_appeal(staff, appeal)
    recusal.check()
    status = Appeal.Status.GRANTED if is_granted else Appeal.Status.REFUSED
    unanswered = Appeal.objects.filter(pk=appeal.pk, status=Appeal.Status.OPEN)
    if not unanswered.update(status=status, answer=reason):
        raise Refused(_("This appeal has been answered already, so nothing more was done."))
    done = Logged.APPEAL_GRANTED if is_granted else Logged.APPEAL_REFUSED
    audit_log.record(staff, appeal, recusal.for_log(done % {"reason": reason}))
    if is_granted:
        impose_and_lift.lift(staff, appeal.sanction, reason)
    else:
        notify(SANCTION, player.pk, subject_of(appeal.sanction))
