"""Validates a club's name, by the rules for a display name."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardgames.accounts import names
from cardgames.accounts.models import User
from cardgames.accounts.reserved_names import refuse_reserved, site_names, staff_names
from cardgames.accounts.sanctions import club_name_freeze_message
from cardgames.clubs.models import MAX_NAME_LENGTH
from cardgames.common.refusals import Refused


def clean_name(typed: str, author: User) -> str:
    """Returns the name to store. Raises `Refused` if it will not do, or its author is muted."""
    if author.is_muted:
        raise Refused(_("You are muted, so you cannot name a club."))
    if frozen := club_name_freeze_message(author):
        raise Refused(frozen)
    name = names.tidy_display_name(typed)
    if not name:
        raise Refused(_("Give the club a name."))
    if len(name) > MAX_NAME_LENGTH:
        message = ngettext(
            "A club’s name can have up to %(most)d character.",
            "A club’s name can have up to %(most)d characters.",
            MAX_NAME_LENGTH,
        )
        raise Refused(message % {"most": MAX_NAME_LENGTH})
    try:
        refuse_reserved(name, site_names)
        if not author.is_staff:
            refuse_reserved(name, staff_names)
        names.refuse_mixed_words(name)
    except ValidationError as error:
        raise Refused(error.messages[0]) from None
    return name
