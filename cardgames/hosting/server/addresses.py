"""Opens the listening socket, and works out the host names and URLs that reach it."""

import errno
import socket
from ipaddress import ip_address

import ifaddr
from django.conf import settings
from django.core.management import CommandError

EVERY_INTERFACE = ("0.0.0.0", "::")


def listen(host: str, port: int) -> socket.socket:
    """Returns a listening socket, or raises a `CommandError` that explains why it cannot."""
    if not 0 < port < 65536:
        raise CommandError(f"The port must be from 1 to 65535, not {port}.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server(
            (host, port), family=family, backlog=1024, dualstack_ipv6=host == "::"
        )
    except (OSError, TypeError, ValueError) as error:
        raise CommandError(_explain(error, host, port)) from error


def _explain(error: Exception, host: str, port: int) -> str:
    match getattr(error, "errno", None):
        case errno.EADDRINUSE:
            return (
                f"Port {port} is already in use. Stop the program that has it, or choose another "
                "port with --port (or with PORT=, for make run)."
            )
        case errno.EACCES:
            return f"You are not allowed to listen on port {port}. Choose one above 1023."
        case _:
            return f"Cannot listen on {host!r}. Use an address of this machine, or 0.0.0.0 for all."


def allow(host: str) -> None:
    """Adds the names that reach `host` to `ALLOWED_HOSTS`, unless `SITE_URL` is set."""
    if settings.SITE_URL:
        return
    names = [_in_url(host)]
    if host in EVERY_INTERFACE:
        machine = socket.gethostname().lower()
        names += [*local_addresses(), machine, f"{machine.partition('.')[0]}.local"]
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *names]


def local_addresses() -> list[str]:
    """This machine's IPv4 addresses on its networks, read from its interfaces."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    addresses = (ip_address(text) for text in found if isinstance(text, str))
    return [str(ip) for ip in addresses if not (ip.is_loopback or ip.is_link_local)]


def url(host: str, port: int) -> str:
    """Returns the URL of a server that listens on `host`, for a browser on this machine."""
    return f"http://{'127.0.0.1' if host in EVERY_INTERFACE else _in_url(host)}:{port}/"


def url_for_others(host: str, port: int) -> str:
    """The origin that is likeliest to work on another device, such as a phone that reads mail."""
    shared = local_addresses() if host in EVERY_INTERFACE else []
    return url(shared[0] if shared else host, port).removesuffix("/")


def name_in_mail(host: str) -> str:
    """Formats a URL's host for SMTP, which puts an IP address in brackets (RFC 5321, 4.1.3)."""
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return host
    return f"[IPv6:{address}]" if address.version == 6 else f"[{address}]"


def _in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host
