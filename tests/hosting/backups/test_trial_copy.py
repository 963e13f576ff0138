"""A restored backup reaches real people only once its host says that it is the real site."""

import shutil

import pytest

from cardgames.hosting.backups import trial_copy
from tests.moderation.factories import make_moderator
from tests.notifications.fake_services import ChatApp, MailServer, PushService
from tests.play.pages import client_for
from tests.server import Server, wait_until
from tests.web import Visitor

WARNING = "it sends NO MAIL, PUSHES OR WEBHOOKS"
QUEUE_ONE_OF_EACH = """
    from cardgames.clubs import membership, webhooks
    from cardgames.notifications.outbox.enqueue import queue_tests
    from cardgames.notifications.push import subscriptions
    from cardgames.notifications.recipients import Recipient
    User.objects.update(email="mina@example.org", email_state="verified")
    mina = User.objects.get()
    subscriptions.subscribe(mina, Session.objects.get().pk, **{})
    queue_tests(Recipient(mina))
    club = membership.found(mina, "Owls")
    ClubWebhook.objects.create(club=club, service="discord", address="{}")
    webhooks.post(club.pk, "News", [], "/")
"""
COUNT_ATTEMPTS = """
    from cardgames.notifications.models import Delivery
    print(Delivery.objects.filter(attempts__gt=0).count())
"""


def test_a_copy_sends_nothing_even_at_the_sites_address_until_its_trial_is_ended(tmp_path):
    with MailServer() as smtp, PushService() as phone, ChatApp() as chat:
        env = {"CARDGAMES_EMAIL_URL": smtp.url, "CARDGAMES_PUSH_SERVICES": phone.host}
        env |= {"REQUESTS_CA_BUNDLE": phone.certificate, "no_proxy": "127.0.0.1"}
        env |= {"CARDGAMES_WEBHOOK_HOSTS": chat.host}
        with Server(env) as site:
            Visitor(site).sign_up("mina")
        site.shell(QUEUE_ONE_OF_EACH.format(phone.subscription(), chat.address()))
        site.run("backup", tmp_path / "site.zip")
        copy = Server(env, empty=True)
        copy.port, copy.url = site.port, site.url
        restored = copy.run("restore", tmp_path / "site.zip").stdout
        shutil.copytree(site.data_dir / "static", copy.data_dir / "static")  # To be quick.
        with copy:
            for said in (restored, copy.output):
                assert WARNING in said
                assert "end_trial" in said
            reset = "/accounts/password/reset/"
            Visitor(copy).get(reset).post(reset, email="mina@example.org")
            assert copy.shell(COUNT_ATTEMPTS).strip() == "0"
            assert (phone.received, smtp.received, chat.received) == ([], [], [])

            copy.run("end_trial")
            wait_until(lambda: phone.received and smtp.received and chat.received)


def test_a_backup_restored_into_its_own_site_is_no_trial(tmp_path):
    site = Server()
    site.run("backup", tmp_path / "site.zip")
    assert WARNING not in site.run("restore", "--replace", tmp_path / "site.zip").stdout


def test_a_new_postgresql_is_a_trial_even_with_the_sites_own_folder(postgres, tmp_path):
    site, backup = Server(), tmp_path / "site.zip"
    site.run("backup", backup)
    copy = Server({"DATABASE_URL": postgres.new_database()}, empty=True)
    shutil.copytree(site.data_dir, copy.data_dir, dirs_exist_ok=True)
    assert WARNING in copy.run("restore", backup).stdout
    assert WARNING in copy.run("restore", "--replace", backup).stdout
    assert not (copy.data_dir / "trial_copy").exists()  # Which would silence the SQLite site.

    copy.run("end_trial")
    assert WARNING not in copy.run("restore", "--replace", backup).stdout


@pytest.mark.django_db
def test_the_admins_front_page_warns_for_as_long_as_the_trial_lasts(settings, tmp_path):
    settings.DATA_DIR, staff = tmp_path, client_for(make_moderator("mod"))
    trial_copy.mark()
    assert "it sends no mail, pushes or webhooks" in staff.get("/admin/").text
    trial_copy.unmark()
    assert "it sends no mail, pushes or webhooks" not in staff.get("/admin/").text
