"""Renders and sends mail. Each function blocks on the mail server, and raises if it fails."""

from contextlib import closing
from copy import copy
from dataclasses import replace
from typing import Any

from django.core.mail import EmailMessage, EmailMultiAlternatives, get_connection
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardgames.accounts.auth import recovery
from cardgames.accounts.models import User
from cardgames.common.i18n.languages import active_language
from cardgames.notifications.mail import links, smtp_replies
from cardgames.notifications.outbox.contents import MessageItem, OutgoingMessage


def send_message(user: User, outgoing: OutgoingMessage) -> None:
    """Mails notices or a test, with unsubscribe links and headers."""
    unsubscribe = links.site_url() + links.path_for(links.UNSUBSCRIBE, user)
    headers = {
        "List-Unsubscribe": f"<{unsubscribe}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }
    items = [replace(item, url=links.via_login(item.url)) for item in outgoing.items]
    choices = links.via_login(reverse("notice_settings"))
    _send(user, replace(outgoing, items=items), headers, unsubscribe=unsubscribe, choices=choices)


def send_confirmation(user: User) -> None:
    # It may reach a stranger, so it holds no display name, which could say anything.
    text = _("Confirm this address to hear of your turns, and to be able to reset your password.")
    detail = ngettext(
        "It was given for the account %(name)s, and you must be logged in to that account. "
        "The link works for %(days)d day. If that is not you, ignore this mail.",
        "It was given for the account %(name)s, and you must be logged in to that account. "
        "The link works for %(days)d days. If that is not you, ignore this mail.",
        links.CONFIRM_LIFETIME.days,
    ) % {"name": user.isolated_name, "days": links.CONFIRM_LIFETIME.days}
    item = MessageItem(text, links.path_for(links.CONFIRM, user), _("Confirm my address"), detail)
    _send(user, OutgoingMessage(_("Confirm your address for Cardgames"), [item]), {})


def send_reset_link(user: User) -> None:
    text = _("Someone asked to reset the password of %(name)s.") % {"name": user.isolated_name}
    detail = ngettext(
        "The link works once, within %(hours)d hour. If you did not ask, ignore this mail: "
        "your password stays as it is.",
        "The link works once, within %(hours)d hours. If you did not ask, ignore this "
        "mail: your password stays as it is.",
        recovery.link_hours(),
    ) % {"hours": recovery.link_hours()}
    item = MessageItem(text, recovery.make_reset_path(user), _("Choose a new password"), detail)
    _send(user, OutgoingMessage(_("Choose a new Cardgames password"), [item]), {})


def send_warning(user: User, address: str, subject: str, body: str) -> None:
    """Mails a security warning in plain text, to the address that it was queued for."""
    # A refusal must count against this address, which may no longer be the account's.
    addressee = copy(user)
    addressee.email = address
    _submit(addressee, EmailMessage(subject, body, to=[address]))


def _send(user: User, outgoing: OutgoingMessage, headers: dict[str, str], **context: Any) -> None:
    context |= {"outgoing": outgoing, "site": links.site_url(), "name": user.isolated_name}
    mail = EmailMultiAlternatives(
        subject=" ".join(outgoing.title.split()),
        body=render_to_string("notifications/mail.txt", context).strip() + "\n",
        to=[user.email],
        headers=headers | {"Auto-Submitted": "auto-generated"},
    )
    mail.attach_alternative(render_to_string("notifications/mail.html", context), "text/html")
    _submit(user, mail)


def _submit(user: User, mail: EmailMessage) -> None:
    mail.extra_headers["Content-Language"] = active_language()
    # Django leaves the connection open if the server refuses the site's login.
    with smtp_replies.handling_refusals(user), closing(get_connection()) as connection:
        connection.send_messages([mail])
