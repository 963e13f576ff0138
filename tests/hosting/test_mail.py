"""What a mail server sees of the site."""

import ssl
from email import message_from_bytes

import pytest
from aiosmtpd.controller import Controller

from cardgames.hosting.server.addresses import name_in_mail
from tests.notifications.fake_services import PushService
from tests.server import Server, free_port


class Mailbox:
    async def handle_DATA(self, server, session, envelope):
        self.greeting, self.mail = session.host_name, message_from_bytes(envelope.content)
        return "250 OK"


def test_mail_goes_by_smtps_and_names_the_sites_host():
    with PushService() as loopback:
        certificate = loopback.certificate
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)
    box, port = Mailbox(), free_port()
    smtp = Controller(box, "127.0.0.1", port, ssl_context=context, server_hostname="localhost")
    env = {"CARDGAMES_URL": "https://cards.example.org:8443", "SSL_CERT_FILE": certificate}
    site = Server(env | {"CARDGAMES_EMAIL_URL": f"smtps://127.0.0.1:{port}"})
    smtp.start()
    try:
        site.run("sendtestemail", "mina@example.org")
    finally:
        smtp.stop()
    assert box.greeting == "cards.example.org"
    assert box.mail["Message-ID"].endswith("@cards.example.org>")


@pytest.mark.parametrize(
    ("host", "name"), [("192.0.2.7", "[192.0.2.7]"), ("[2001:db8::1]", "[IPv6:2001:db8::1]")]
)
def test_a_site_at_an_address_greets_as_smtp_requires(host, name):
    assert name_in_mail(host) == name
