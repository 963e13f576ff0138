"""A mail server, a push service and a chat app on loopback, which keep what they are sent."""

import json
import os
import re
import ssl
import threading
from base64 import urlsafe_b64encode
from datetime import UTC, datetime
from email import message_from_bytes, policy
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address

import http_ece
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import MISSING
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives import serialization as forms
from cryptography.hazmat.primitives.asymmetric import ec

from tests.server import free_port, scratch_folder


class MailServer:
    def __init__(self):
        self.received, self.is_refusing, self.port = [], False, free_port()
        # A reply to give in place of 250, by its command: MAIL, RCPT or DATA.
        self.refusals = {}
        self.url = f"smtp://127.0.0.1:{self.port}"
        # It offers a login, and refuses every one.
        self._controller = Controller(
            self, "127.0.0.1", self.port, server_hostname="localhost", auth_require_tls=False
        )

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *exception):
        self._controller.stop()

    @property
    def subjects(self):
        return [mail["Subject"] for mail in self.received]

    async def handle_MAIL(self, server, session, envelope, address, options):
        return self.refusals.get("MAIL", MISSING)

    async def handle_RCPT(self, server, session, envelope, address, options):
        return self.refusals.get("RCPT", MISSING)

    async def handle_DATA(self, server, session, envelope):
        if "DATA" in self.refusals:
            return self.refusals["DATA"]
        if self.is_refusing:
            return "451 Try again later"
        self.received.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


def body(mail, kind="plain"):
    return mail.get_body([kind]).get_content()


def links_in(mail):
    return re.findall(r"http://\S+", body(mail))


def encoded(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


class HttpsServer(ThreadingHTTPServer):
    """Its handler answers only while `release` is set."""

    def __init__(self, handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.received, self.reply, self.reply_headers = [], b"", {}
        self.release = threading.Event()
        self.release.set()
        self.host = f"127.0.0.1:{self.server_port}"
        self.certificate = _self_signed()
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.certificate)
        self.socket = context.wrap_socket(self.socket, server_side=True)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.release.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A sender that gives up breaks the connection, which some tests intend."""


class PushService(HttpsServer):
    """Stands for the browser too: it holds the keys, and decrypts each push."""

    def __init__(self):
        super().__init__(_PushHandler)
        self.headers, self.paths, self.status = [], [], 201
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)

    def subscription(self, name="phone"):
        point = self.key.public_key().public_bytes(
            forms.Encoding.X962, forms.PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": encoded(point), "auth": encoded(self.secret)}
        return {"endpoint": f"https://{self.host}/{name}", **keys}


class ChatApp(HttpsServer):
    """Takes the webhooks of Discord, Slack and ntfy, each at a path of the service's own shape."""

    SECRET = "kept-From_everyone"
    PATHS = (
        ("discord", f"/api/webhooks/4711/{SECRET}"),
        ("slack", "/services/T0AAA/B0BBB/keptFromEveryone"),
        ("ntfy", f"/{SECRET}"),
    )

    def __init__(self):
        super().__init__(_ChatHandler)
        self.paths, self.status, self.stall = [], 200, None

    def address(self, service="discord"):
        return f"https://{self.host}{dict(self.PATHS)[service]}"

    def stall_once(self):
        """The next reply drips out with no end, until the event that this returns is set."""
        self.stall = threading.Event()
        return self.stall

    def answers(self, status, reply=b"", **headers):
        self.status = status
        self.reply = reply if isinstance(reply, bytes) else json.dumps(reply).encode()
        self.reply_headers = {name.replace("_", "-"): value for name, value in headers.items()}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service = self.server
        service.paths.append(self.path)
        service.received.append(self.read(self.rfile.read(int(self.headers["Content-Length"]))))
        self.answer(service)

    def answer(self, service):
        service.release.wait()
        self.send_response(service.status)
        self.send_header("Location", f"https://{service.host}/elsewhere")
        for name, value in service.reply_headers.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(service.reply)))
        self.end_headers()
        self.wfile.write(service.reply)

    def log_message(self, *arguments):
        pass


class _PushHandler(_Handler):
    def read(self, sealed):
        service = self.server
        service.headers.append(self.headers)
        plain = http_ece.decrypt(sealed, private_key=service.key, auth_secret=service.secret)
        return json.loads(plain)


class _ChatHandler(_Handler):
    def read(self, body):
        assert self.headers["Content-Type"] == "application/json"
        return json.loads(body)

    def answer(self, service):
        stall, service.stall = service.stall, None
        if not stall:
            super().answer(service)
            return
        self.wfile.write(b"HTTP/1.1 200 OK\r\nSlow: ")
        while not stall.wait(0.02):
            self.wfile.write(b"x")


@cache
def _self_signed():
    """One for every service, so that a site can trust several at once."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=Loopback")
    loopback = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(datetime(2020, 1, 1, tzinfo=UTC))
        .not_valid_after(datetime(2120, 1, 1, tzinfo=UTC))
        .add_extension(loopback, critical=False)
        .sign(key, hashes.SHA256())
    )
    secret = key.private_bytes(forms.Encoding.PEM, forms.PrivateFormat.PKCS8, forms.NoEncryption())
    path = scratch_folder() / "loopback.pem"
    path.write_bytes(secret + certificate.public_bytes(forms.Encoding.PEM))
    return str(path)
