"""Caddy, on loopback and with the Caddyfile of `docs/hosting.md`."""

import re
import socket
import ssl
from contextlib import closing, suppress
from http.client import HTTPSConnection

from tests.server import PATIENCE_SECONDS, ROOT, free_port
from tests.services import Service, find


class Caddy(Service):
    """Give it the servers before starting it. It signs its own certificate."""

    def __init__(self):
        super().__init__()
        self.url, self.servers = f"https://localhost:{self.port}", []
        self._surroundings["env"] = {"HOME": str(self.folder)}

    def command(self):
        docs = (ROOT / "docs/hosting.md").read_text()
        (text,) = re.findall(r"```caddyfile\n(.*?)```", docs, re.DOTALL)
        options = "admin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects"
        options += f"\nhttp_port {free_port()}\nstorage file_system {self.folder}/storage"
        text = text.replace("{", f"{{\n{options}", 1)
        text = text.replace("cards.example.org {", f"{self.url} {{\nbind 127.0.0.1")
        text = text.replace("127.0.0.1:8000", " ".join(f"127.0.0.1:{s.port}" for s in self.servers))
        text = text.replace("lb_try_duration 10s", "lb_try_duration 1s")  # To be quick.
        (self.folder / "Caddyfile").write_text(text)
        return [find("caddy"), "run"]

    def answers(self):
        with suppress(OSError), self._connect():
            return True
        return False

    def request(self, method, path, body=None, headers=None):
        with closing(HTTPSConnection("localhost", self.port)) as connection:
            connection.sock = self._connect()
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            response.body = response.read()
            return response

    def _connect(self):
        root = self.folder / "storage/pki/authorities/local/root.crt"
        context = ssl.create_default_context(cafile=root)
        plain = socket.create_connection(("127.0.0.1", self.port), PATIENCE_SECONDS)
        return context.wrap_socket(plain, server_hostname="localhost")
