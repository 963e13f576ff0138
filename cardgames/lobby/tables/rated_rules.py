"""The rules of a rated table: no guests, no bots, and the options that the game requires."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.lobby.models import Table
from games.engine.game import AnyGame


def options_for(game: AnyGame, chosen: Sequence[str], *, is_rated: bool) -> list[str]:
    """Returns the host's chosen options, plus any that the game requires for rated play."""
    lacks_one = is_rated and not set(chosen) & set(game.rated_options)
    return sorted({*chosen, *(game.rated_options[:1] if lacks_one else ())})


def check_may_sit(table: Table, user: User) -> None:
    if table.is_rated and user.is_guest:
        raise Refused(_("Guests cannot play rated matches. You need an account with a password."))


def check_may_invite(table: Table, friend: User) -> None:
    if table.is_rated and friend.is_guest:
        message = _("%(name)s cannot be invited, because guests cannot play rated matches.")
        raise Refused(message % {"name": friend})


def check_takes_bots(table: Table) -> None:
    if table.is_rated:
        raise Refused(_("Bots cannot play rated matches."))
