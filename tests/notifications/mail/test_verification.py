"""Only an address that its account has confirmed can reset the password."""

import pytest
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.core.management import call_command
from django.test import Client

from cardgames.accounts import guests
from cardgames.accounts.auth import recovery
from cardgames.accounts.auth.reset_tokens import ResetTokens
from cardgames.accounts.models import User
from tests.accounts.login_steps import ask_for_link, is_logged_in, log_in, sign_up, use_link
from tests.conftest import PASSWORD
from tests.matches.playing import wait, work
from tests.notifications.factories import prefers, waiting_for, with_address
from tests.notifications.fake_services import links_in
from tests.play.pages import client_for, words

CONFIRM = "Confirm your address for Cardgames"
RESET = "Choose a new Cardgames password"
PROMPT = "mina@example.org cannot reset it yet"
ADDRESS = "mina@example.org"


def mina_now():
    return User.objects.get(username="mina")


def at_sign_up():
    sign_up(Client(), "mina", email=ADDRESS)


def in_settings():
    client = client_for(User.objects.create_user("mina", password=PASSWORD))
    client.post("/accounts/email/", {"email": ADDRESS, "password": PASSWORD})


def by_staff():
    mina = User.objects.create_user("mina", "old@example.org", email_state="verified")
    fields = {"username": "mina", "email": ADDRESS, "is_active": "on"}
    host = client_for(User.objects.create_superuser("host"))
    host.post(f"/admin/accounts/user/{mina.pk}/change/", fields)


def by_createsuperuser():
    call_command("createsuperuser", username="mina", email=ADDRESS, interactive=False, verbosity=0)


def by_a_guest_who_had_confirmed_another():
    guest = with_address(User.objects.create_user("visitor", is_guest=True))
    guests.become_member(guest.pk, "mina", PASSWORD, ADDRESS)


@pytest.fixture
def confirm_link(smtp, db):
    at_sign_up()
    work()
    return links_in(smtp.received.pop())[0]


@pytest.mark.parametrize(
    "give",
    [at_sign_up, in_settings, by_staff, by_createsuperuser, by_a_guest_who_had_confirmed_another],
)
def test_an_address_resets_nothing_until_it_is_confirmed_however_it_was_given(smtp, db, give):
    give()
    work()
    ask_for_link(ADDRESS)
    assert smtp.subjects == [CONFIRM]
    client_for(mina_now()).post(links_in(smtp.received[0])[0])
    ask_for_link(ADDRESS.upper())
    assert smtp.subjects == [CONFIRM, RESET]
    use_link(client := Client(), links_in(smtp.received[1])[0], "nine purple otters")
    assert is_logged_in(client)


@pytest.mark.parametrize("has_an_account", [False, True])
def test_the_owner_of_a_mistyped_address_cannot_confirm_it(
    smtp, confirm_link, omar, has_an_account
):
    stranger = client_for(omar if has_an_account else None)
    assert "Only mina can confirm" in words(stranger.get(confirm_link).text)
    assert stranger.post(confirm_link).status_code == 403
    ask_for_link(ADDRESS)
    assert smtp.subjects == []


def test_of_accounts_that_share_an_address_only_those_that_confirmed_it_get_links(smtp, mina):
    with_address(mina)
    User.objects.create_user("brother", ADDRESS, email_state="verified")
    User.objects.create_user("stranger", ADDRESS, email_state="asked")
    User.objects.create_user("closed", ADDRESS, email_state="verified", is_active=False)
    ask_for_link(ADDRESS)
    pages = [Client().get(links_in(mail)[0], follow=True) for mail in smtp.received]
    assert sorted(page.context["form"].user.username for page in pages) == ["brother", "mina"]


def test_an_unconfirmed_address_is_sent_no_test_and_no_word_of_staffs_link(
    smtp, confirm_link, admin_client
):
    client_for(mina_now()).post("/settings/notices/test/")
    assert admin_client.post(f"/admin/accounts/user/{mina_now().pk}/reset-link/").context["link"]
    work()
    assert smtp.subjects == []


@pytest.mark.parametrize("refusals", [{}, {"MAIL": "451 Later"}, {"RCPT": "550 5.1.1 Unknown"}])
def test_the_reset_page_answers_alike_for_every_address(smtp, mina, refusals):
    with_address(mina)
    User.objects.create_user("omar", "omar@example.org")
    smtp.refusals = refusals
    pages = {words(ask_for_link(f"{name}@example.org").text) for name in ("mina", "omar", "nobody")}
    (page,) = pages
    assert "If an account has confirmed that address" in page


@pytest.mark.parametrize(
    ("meanwhile", "subjects"),
    [
        (lambda mina: None, [RESET]),
        (lambda mina: log_in(Client(), "mina"), []),
        (lambda mina: recovery.change_email(mina, "typo@example.org"), [CONFIRM]),
    ],
    ids=["nothing", "a login", "a new address"],
)
def test_a_reset_link_outlasts_an_outage_if_it_is_still_needed(
    smtp, clock, mina, meanwhile, subjects
):
    with_address(mina)
    smtp.is_refusing = True
    ask_for_link(ADDRESS)
    ask_for_link(ADDRESS)
    wait(clock, seconds=1)
    meanwhile(mina)
    smtp.is_refusing = False
    wait(clock, minutes=1)
    assert smtp.subjects == subjects


@pytest.mark.parametrize("path", ["/", "/settings/", "/accounts/email/"])
def test_an_unconfirmed_address_is_prompted_for_until_it_is_confirmed(confirm_link, path):
    client = client_for(mina_now())
    assert PROMPT in words(client.get(path).text)
    client.post(confirm_link)
    assert PROMPT not in words(client.get(path).text)


def test_nobody_is_prompted_at_the_table_or_with_no_mail_server(settings, confirm_link, omar):
    client, match = client_for(mina_now()), waiting_for(mina_now(), omar)
    assert PROMPT not in words(client.get(match.get_absolute_url()).text)
    settings.MAIL_ENABLED = False
    assert PROMPT not in words(client.get("/").text)


def test_confirming_promises_no_notices_to_someone_who_unsubscribed(confirm_link):
    prefers(mina_now(), is_unsubscribed=True)
    assert "no notices go to it" in client_for(mina_now()).post(confirm_link).text


def test_a_reset_link_that_the_first_release_mailed_no_longer_works(monkeypatch, client, rf, mina):
    with monkeypatch.context() as patch:
        patch.setattr(ResetTokens, "key_salt", PasswordResetTokenGenerator.key_salt)
        link = recovery.make_reset_link(rf.get("/"), mina).url
    assert "This link no longer works" in client.get(link, follow=True).text
