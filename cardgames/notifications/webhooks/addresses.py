"""Reads a webhook's address as a person pasted it. No refusal quotes it, since it is a secret."""

import re
from typing import NamedTuple
from urllib.parse import SplitResult, parse_qs, urlsplit

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cardgames.common.refusals import Refused
from cardgames.notifications.allowed_hosts import is_allowed
from cardgames.notifications.models import MAX_WEBHOOK_ADDRESS_LENGTH, Service
from games.engine.text.wording import all_of

# What chat apps and editors put around a copied link.
WRAPPING = " \t\r\n\u00a0\u200b\u200e\ufeff<>\"'`“”"
DISCORD_ALIAS = re.compile(r"(?:(?:www|ptb|canary)\.)?discord(?:app)?\.com")
OWN_HOSTS = {
    "discord.com": Service.DISCORD,
    "hooks.slack.com": Service.SLACK,
    "ntfy.sh": Service.NTFY,
}
# The first group is the part that is kept.
PATHS = {
    Service.DISCORD: r"/api(?:/v\d+)?(/webhooks/\d+/[\w-]+)(?:/slack|/github)?/?",
    Service.SLACK: r"(/services/\w+/\w+/\w+)/?",
    # ntfy's own pages have the names that are left out.
    Service.NTFY: r"(/(?!(?:app|account|docs|login|settings|signup)/?$)[\w-]{1,64})/?",
}
NOT_A_WEBHOOK = {
    Service.DISCORD: gettext_lazy(
        "That Discord link is not a webhook’s whole address. "
        "In the channel’s settings, open Integrations, then Webhooks, and copy the webhook’s URL."
    ),
    Service.SLACK: gettext_lazy(
        "That Slack link is not an incoming webhook’s whole address, which starts with "
        "https://hooks.slack.com/services/. A workflow’s address does not work."
    ),
    Service.NTFY: gettext_lazy(
        "An ntfy address ends with a topic of up to 64 letters from A to Z, digits, hyphens and "
        "underscores, as in https://ntfy.sh/your-topic."
    ),
}


class Address(NamedTuple):
    service: Service
    url: str


def parse(pasted: str) -> Address:
    """Returns the address in its one canonical form, or raises `Refused` with the cause."""
    parts = _split(pasted.strip(WRAPPING))
    host = _listed_host(parts)
    service = OWN_HOSTS.get(host) or _service_by_path(parts.path)
    if not (found := re.fullmatch(PATHS[service], parts.path, re.ASCII)):
        raise Refused(str(NOT_A_WEBHOOK[service]))
    if service == Service.DISCORD:
        return Address(service, f"https://{host}/api{found[1]}?wait=true{_thread(parts.query)}")
    if "auth" in parse_qs(parts.query):
        raise _holds_a_login()
    return Address(service, f"https://{host}{found[1]}")


def _split(text: str) -> SplitResult:
    if len(text) > MAX_WEBHOOK_ADDRESS_LENGTH:
        raise Refused(_("That is too long to be a webhook’s address."))
    if any(character.isspace() for character in text):
        raise Refused(_("There is a space or a line break in that address. Copy it again."))
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
    except ValueError:
        raise Refused(_("That is not a web address. Copy it again.")) from None
    if parts.scheme != "https":
        raise Refused(_("The address must start with https://."))
    if "@" in parts.netloc:
        raise _holds_a_login()
    return parts


def _listed_host(parts: SplitResult) -> str:
    host = parts.netloc.lower().removesuffix(":443")
    if DISCORD_ALIAS.fullmatch(host):
        host = "discord.com"
    if _is_listed(host):
        return host
    if _is_listed(host.partition(":")[0]):
        raise Refused(_("This site does not send to that port. Leave it out of the address."))
    if host.endswith(".slack.com") and _is_listed("hooks.slack.com"):
        raise Refused(str(NOT_A_WEBHOOK[Service.SLACK]))
    if not settings.WEBHOOK_HOSTS:
        raise Refused(_("Webhooks are turned off on this site."))
    text = _("This site sends only to these servers: %(servers)s. Whoever runs it can add more.")
    raise Refused(text % {"servers": all_of(settings.WEBHOOK_HOSTS)})


def _is_listed(host: str) -> bool:
    return is_allowed(f"https://{host}/", settings.WEBHOOK_HOSTS)


def _service_by_path(path: str) -> Service:
    """Tells what a server added by the host speaks: ntfy, unless the path is another service's."""
    fitting = (each for each, pattern in PATHS.items() if re.fullmatch(pattern, path, re.ASCII))
    return next(fitting, Service.NTFY)


def _thread(query: str) -> str:
    """Returns the parameter that sends a Discord post to a thread, if the address has one."""
    if not (ids := parse_qs(query).get("thread_id")):
        return ""
    if not re.fullmatch(r"[0-9]{1,20}", ids[0]):
        raise Refused(_("The thread_id in that address must be the thread’s number."))
    return f"&thread_id={ids[0]}"


def _holds_a_login() -> Refused:
    return Refused(_("The address must not hold a name, a password or an access token."))
