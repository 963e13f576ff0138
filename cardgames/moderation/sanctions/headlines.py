"""The sentence that tells a player of each kind of sanction."""

from django.utils.translation import gettext_lazy as _

from cardgames.accounts.models import Sanction
from cardgames.accounts.time_zones import local_time

Kind = Sanction.Kind
FOR_GOOD = {
    Kind.WARNING: _("A moderator has warned you."),
    Kind.HIDDEN_LINE: _("A moderator has hidden one of your chat messages."),
    Kind.CLUB_NAME: _("A moderator has reset the name that you gave a club."),
    Kind.TOURNAMENT_NAME: _("A moderator has reset the name that you gave a tournament."),
    Kind.RULING_REASON: _("A moderator has removed a reason that you gave in a tournament."),
    Kind.DISPLAY_NAME_RESET: _("A moderator has removed your display name."),
    Kind.NAME_RESET: _("A moderator has reset your name. You are now %(name)s."),
    Kind.MUTE: _("A moderator has muted you for good."),
    Kind.BAN: _("A moderator has banned you for good."),
}
FOR_A_TIME = {
    Kind.MUTE: _("A moderator has muted you until %(time)s."),
    Kind.BAN: _("A moderator has banned you until %(time)s."),
}


def headline(sanction: Sanction) -> str:
    kind, user = Kind(sanction.kind), sanction.user
    if sanction.ends_at:
        return FOR_A_TIME[kind] % {"time": local_time(sanction.ends_at, user.zone)}
    return FOR_GOOD[kind] % {"name": user.isolated_name}
