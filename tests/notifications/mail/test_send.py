from datetime import timedelta

import pytest
from django.core import signing
from django.test import Client
from django.utils.crypto import salted_hmac

from cardgames.accounts.models import User
from cardgames.hosting.server import addresses
from cardgames.notifications.mail import links
from cardgames.notifications.recipients import Recipient
from games.engine.text.bidi import plain
from tests.conftest import PASSWORD
from tests.matches.playing import wait, work
from tests.notifications.factories import YOUR_TURN, inbox_of, waiting_for, with_address
from tests.notifications.fake_services import body, links_in
from tests.play.pages import client_for


def fresh(user):
    return User.objects.get(pk=user.pk)


def give_address(user, email):
    client_for(user).post("/accounts/email/", {"email": email, "password": PASSWORD})
    work()


@pytest.fixture
def turn_mail(smtp, clock, mina, omar):
    def send():
        match = waiting_for(with_address(mina), omar)
        wait(clock, minutes=1)
        return match, smtp.received[-1]

    return send


def test_mail_is_text_and_html_with_links_on_the_sites_own_address(settings, turn_mail):
    settings.SITE_URL = "https://cards.example.org"
    match, mail = turn_mail()
    assert (mail["To"], mail["Subject"]) == ("mina@example.org", YOUR_TURN)
    link = f"https://cards.example.org/accounts/login/?next=/matches/{match.pk}/"
    assert link in body(mail)
    assert f'href="{link}"' in body(mail, "html")


@pytest.mark.parametrize("admission", ["open", "club"])
def test_a_link_leads_to_its_page_by_way_of_a_login_if_need_be(
    settings, mina, turn_mail, admission
):
    settings.ADMISSION = admission
    match, mail = turn_mail()
    link, table = links_in(mail)[0], match.get_absolute_url()
    assert client_for(mina).get(link)["Location"] == table
    assert f'name="next" value="{table}"' in Client().get(link).text
    assert Client().post(link, {"login": "mina", "password": PASSWORD})["Location"] == table


def test_a_server_on_every_interface_gives_its_network_address(monkeypatch):
    monkeypatch.setattr(addresses, "local_addresses", lambda: ["192.0.2.7"])
    assert addresses.url_for_others("0.0.0.0", 80) == "http://192.0.2.7:80"
    assert addresses.url_for_others("127.0.0.1", 80) == "http://127.0.0.1:80"


def test_a_name_stays_text_in_mail_and_in_the_inbox(mina, omar, turn_mail):
    User.objects.filter(pk=omar.pk).update(display_name="<b>عمر</b> & %(game)s\nBcc: x")
    _match, mail = turn_mail()
    assert plain(mail["Subject"]).endswith("with <b>عمر</b> & %(game)s Bcc: x.")
    assert "<b>عمر</b> &" in body(mail)
    for html in (body(mail, "html"), client_for(mina).get("/inbox/").text):
        assert "&lt;b&gt;عمر&lt;/b&gt; &amp;" in html
        assert "<b>عمر" not in html


def test_one_click_unsubscribes_but_opening_the_link_does_not(smtp, clock, mina, omar, turn_mail):
    _match, mail = turn_mail()
    link, provider = mail["List-Unsubscribe"].strip(" <>"), Client(enforce_csrf_checks=True)
    assert mail["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    assert provider.get(link).status_code == 200
    assert Recipient(mina).takes_mail
    assert provider.post(link, {"List-Unsubscribe": "One-Click"}).status_code == 200
    waiting_for(mina, omar)
    wait(clock, minutes=1)
    assert len(smtp.received) == 1
    client_for(mina).post("/settings/notices/resume-mail/")
    assert Recipient(mina).takes_mail


def test_an_unsubscribe_link_that_the_first_release_mailed_still_works(client, mina):
    digest = salted_hmac(
        "cardgames.notifications.links", with_address(mina).email, algorithm="sha256"
    )
    token = signing.dumps([mina.pk, digest.hexdigest()[:20]], salt="unsubscribe")
    assert client.post(f"/mail/unsubscribe/{token}/").status_code == 200
    assert Recipient(mina).preferences.is_unsubscribed


def test_mail_links_and_the_apps_files_need_no_login_on_a_private_site(settings, client, turn_mail):
    unsubscribe = links_in(turn_mail()[1])[-1]
    confirm = links.path_for(links.CONFIRM, User.objects.get(username="mina"))
    settings.ADMISSION = "club"
    for url in (unsubscribe, confirm, "/manifest.webmanifest", "/service-worker.js"):
        assert client.get(url).status_code == 200


def test_the_unsubscribe_header_is_sent_as_one_plain_line(settings, turn_mail):
    settings.SITE_URL = "https://a-rather-long-name-for-playing-cards.example.org"
    raw = dict(turn_mail()[1].raw_items())["List-Unsubscribe"]
    assert raw.strip().startswith(f"<{settings.SITE_URL}/mail/unsubscribe/")
    assert len(raw.split()) == 1


def test_an_address_gets_one_link_and_no_notices_until_it_is_confirmed(smtp, clock, mina, omar):
    client = client_for(mina)
    give_address(mina, "mina@example.org")
    waiting_for(mina, omar)
    wait(clock, minutes=1)
    assert smtp.subjects == ["Confirm your address for Cardgames"]
    (link,) = links_in(smtp.received[0])
    client.get(link)
    assert not fresh(mina).has_verified_email
    client.post(link)
    waiting_for(mina, omar)
    wait(clock, minutes=1)
    assert smtp.subjects[1:] == [YOUR_TURN]


def test_only_a_different_address_has_to_be_confirmed_again(smtp, mina):
    give_address(with_address(mina), "MINA@example.org")
    assert fresh(mina).has_verified_email
    give_address(mina, "other@example.org")
    assert not fresh(mina).has_verified_email
    assert [mail["To"] for mail in smtp.received] == ["other@example.org"]


def test_an_address_changed_by_staff_has_to_be_confirmed_again(admin_client, mina):
    fields = {"username": "mina", "email": "other@example.org", "is_active": "on"}
    admin_client.post(f"/admin/accounts/user/{with_address(mina).pk}/change/", fields)
    assert (fresh(mina).email, fresh(mina).has_verified_email) == ("other@example.org", False)


@pytest.mark.parametrize("fault", ["old", "cut short", "another address"])
def test_a_spoilt_link_confirms_nothing(smtp, clock, mina, fault):
    give_address(mina, "mina@example.org")
    (link,) = links_in(smtp.received[0])
    if fault == "old":
        clock.shift(timedelta(days=8))
    elif fault == "cut short":
        link = f"{link[:-5]}/"
    else:
        give_address(mina, "other@example.org")
    assert "This link no longer works" in client_for(mina).post(link).text
    assert not fresh(mina).has_verified_email


def test_the_link_can_be_asked_for_again_but_not_without_end(smtp, mina):
    give_address(mina, "mina@example.org")
    client = client_for(fresh(mina))
    for _time in range(6):
        page = client.post("/settings/notices/confirmation/", follow=True)
        work()
    assert "Try again in ten minutes" in page.text
    assert len(smtp.received) == 6


def test_with_no_mail_server_the_site_says_so_and_the_inbox_works(clock, mailoutbox, mina, omar):
    waiting_for(with_address(mina), omar)
    wait(clock, minutes=1)
    assert "This site sends no mail" in client_for(mina).get("/settings/notices/").text
    assert (mailoutbox, inbox_of(mina)) == ([], [YOUR_TURN])
