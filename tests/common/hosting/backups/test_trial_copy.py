"""A restored backup reaches real people only when it is the real site."""

import shutil

import pytest

from cardgames.common.hosting import trial_copy
from cardgames.common.models import SiteIdentity
from tests.notifications.receivers import MailServer, PushService
from tests.server import Server, wait_until
from tests.web import Visitor

URL = "https://cards.example.org"
QUEUE_A_PUSH_AND_A_MAIL = """
    from cardgames.notifications import outbox, readers, subscriptions
    User.objects.update(email="mina@example.org", email_state="verified")
    mina = User.objects.get()
    subscriptions.subscribe(mina, Session.objects.get().pk, **{})
    outbox.queue_tests(readers.Reader(mina))
"""


def test_a_copy_sends_nothing_until_it_is_served_at_the_sites_address(tmp_path):
    with MailServer() as smtp, PushService() as phone:
        env = {"CARDGAMES_EMAIL_URL": smtp.url, "CARDGAMES_PUSH_SERVICES": phone.host}
        env |= {"REQUESTS_CA_BUNDLE": phone.certificate, "no_proxy": "127.0.0.1"}
        with Server(env) as site:
            Visitor(site).sign_up("mina")
        site.shell(QUEUE_A_PUSH_AND_A_MAIL.format(phone.subscription()))
        site.run("backup", tmp_path / "site.zip")
        copy = Server(env, empty=True)
        copy.run("restore", tmp_path / "site.zip")
        shutil.copytree(site.data_dir / "static", copy.data_dir / "static")  # To be quick.
        with copy:
            assert "This is a trial copy" in copy.output
            reset = "/accounts/password/reset/"
            Visitor(copy).get(reset).post(reset, email="mina@example.org")
        assert (phone.received, smtp.received) == ([], [])

        copy.port = site.port
        with copy:
            wait_until(lambda: phone.received and smtp.received)
        assert copy.output.count("This is a trial copy") == 1


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("is_restored", "recorded", "url", "has_mail", "sends"),
    [
        (True, URL, URL, False, True),
        (True, URL, "", True, False),
        (True, URL, "https://trial.example.org", True, False),
        (False, URL, "https://moved.example.org", False, True),
        # Backups from version 0.1.0.
        (True, "", URL, False, True),
        (True, "", "", True, True),
        (True, "", "", False, False),
    ],
)
def test_which_site_sends(settings, tmp_path, is_restored, recorded, url, has_mail, sends):
    settings.DATA_DIR, settings.SITE_URL, settings.MAIL_ENABLED = tmp_path, url, has_mail
    SiteIdentity.objects.create(address=recorded)
    if is_restored:
        trial_copy.mark()
    trial_copy.silence_if_copy(8000)
    assert (settings.OUTBOX_JOB in settings.DUE_WORK) is sends
    assert trial_copy.is_marked() is not sends
