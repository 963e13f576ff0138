"""Checks that an address which a person gave is one that the server may post to."""

import re
from collections.abc import Sequence

from cardgames.notifications.models import MAX_ENDPOINT_LENGTH

# Narrower than a URL may be, so that no two parsers can find different hosts in it.
ENDPOINT = re.compile(r"https://(?P<host>[a-z0-9.-]+(?::[0-9]{1,5})?)/[!-~]*")


def is_allowed(endpoint: str, hosts: Sequence[str]) -> bool:
    """Whether this is HTTPS at a listed host, where `*.example.org` lists all hosts under one."""
    found = ENDPOINT.fullmatch(endpoint)
    if not found or len(endpoint) > MAX_ENDPOINT_LENGTH:
        return False
    host = found["host"]
    return any(
        host.endswith(listed[1:]) if listed.startswith("*.") else host == listed for listed in hosts
    )
