"""Makes staff with a conflict of interest leave an action to a colleague, if one can do it."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.common.admin.log_entries import Logged
from cardgames.common.refusals import Refused


@dataclass(frozen=True)
class Recusal:
    """Whether one member of staff has a conflict of interest in an action, and must step aside."""

    conflict: str = ""
    """A sentence that tells them their conflict of interest, if they have one."""
    has_colleague: bool = False
    """Whether someone else could act in their place."""

    @property
    def objection(self) -> str:
        """The reason why they may not act, or "" if they may."""
        if not (self.conflict and self.has_colleague):
            return ""
        return f"{self.conflict} {_('Another member of staff must deal with this.')}"

    def check(self) -> None:
        if self.objection:
            raise Refused(self.objection)

    def for_log(self, done: str) -> str:
        """Returns the action's log entry, with a note if there was a conflict."""
        return Logged.DESPITE_CONFLICT % {"sentence": done} if self.conflict else done


def assess_recusal(
    staff: User, conflict_of: Callable[[User], str], could_act: Callable[[User], bool]
) -> Recusal:
    """Looks for a conflict of interest, and then for a colleague who could act and has none."""
    if not (conflict := conflict_of(staff)):
        return Recusal()
    others = User.objects.filter(is_staff=True, is_active=True).exclude(pk=staff.pk)
    able = (each for each in others if not each.is_banned and could_act(each))
    return Recusal(conflict, has_colleague=any(not conflict_of(each) for each in able))
