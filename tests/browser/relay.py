"""Carries a browser's connections to a test server, and can cut them as a lost signal would."""

import socket
from contextlib import contextmanager, suppress
from select import select
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

from tests.server import ROOT

POLL_SECONDS = 0.05
# WebKit's driver can neither read the console nor run a script ahead of a page's own. So the relay
# adds to the script that every page runs first.
FIRST_SCRIPT = "static/common/js_class"
NOTE_ERRORS = """window.errors = [];
addEventListener("error", ({message, target}) => errors.push(message ?? target.outerHTML), true);
addEventListener("unhandledrejection", ({reason}) => errors.push(`${reason} ${reason?.stack}`));
addEventListener("securitypolicyviolation", event => errors.push(event.violatedDirective));"""


class Relay(ThreadingTCPServer):
    """Use it as a context manager, and open its `url` in place of the site's.

    A page that comes through it lists its scripts' errors in `window.errors`.
    """

    request_queue_size = 64

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.site, self.is_cut = site, False
        self.url = f"http://127.0.0.1:{self.server_address[1]}"

    def __enter__(self):
        Thread(target=self.serve_forever, args=[POLL_SECONDS]).start()
        return self

    def __exit__(self, *exception):
        self.is_cut = True
        self.shutdown()
        self.server_close()

    @contextmanager
    def cut(self):
        self.is_cut = True
        yield
        self.is_cut = False


class _Connection(BaseRequestHandler):
    def handle(self):
        relay, browser = self.server, self.request
        with suppress(OSError), socket.create_connection(("127.0.0.1", relay.site.port)) as site:
            other_end = {browser: site, site: browser}
            for end in other_end:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while not relay.is_cut:
                for end in select(list(other_end), [], [], POLL_SECONDS)[0]:
                    if not (data := end.recv(65536)):
                        return
                    if data.startswith(f"GET /{FIRST_SCRIPT}".encode()):
                        browser.sendall(_first_script())
                    else:
                        other_end[end].sendall(data)


def _first_script():
    body = (ROOT / f"{FIRST_SCRIPT}.js").read_bytes() + NOTE_ERRORS.encode()
    head = f"HTTP/1.1 200 OK\r\nContent-Type: text/javascript\r\nContent-Length: {len(body)}"
    return f"{head}\r\n\r\n".encode() + body
