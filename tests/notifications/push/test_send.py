import json
import re
import stat
from base64 import urlsafe_b64decode

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.utils import timezone
from py_vapid import Vapid

from cardgames import settings as defaults
from cardgames.hosting import environment
from cardgames.notifications.allowed_hosts import is_allowed
from cardgames.notifications.models import Delivery, Subscription
from cardgames.notifications.outbox.contents import MessageItem, OutgoingMessage
from cardgames.notifications.push import send, vapid
from tests.matches.playing import wait, work
from tests.notifications.factories import YOUR_TURN, waiting_for, with_push
from tests.play.pages import client_for

PUSH = "/settings/notices/push/"


def send_test(user):
    client_for(user).post("/settings/notices/test/")
    work()


def test_a_push_is_encrypted_for_the_browser_and_signed_by_the_site(pushes, clock, mina, omar):
    client = with_push(mina, pushes)
    match = waiting_for(mina, omar)
    wait(clock, minutes=1)
    (received,), authorization = pushes.received, pushes.headers[0]["Authorization"]
    assert (received["title"], received["url"]) == (YOUR_TURN, match.get_absolute_url())
    assert not received["silent"]
    assert Vapid.verify(authorization)
    assert authorization.endswith(f"k={client.get(PUSH).json()['key']}")


def test_only_turns_and_deadlines_wake_a_sleeping_phone(pushes, clock, mina, omar):
    with_push(mina, pushes)
    client_for(omar).post("/players/mina/friend-request/")
    work()
    waiting_for(mina, omar)
    wait(clock, minutes=1)
    wait(clock, days=2)
    assert [headers["Urgency"] for headers in pushes.headers] == ["normal", "high", "high"]


def test_a_push_at_its_deadline_still_has_a_time_to_live(pushes, mina):
    with_push(mina, pushes)
    outgoing = OutgoingMessage("Now", [MessageItem("Now", "/", "Open")], deadline=timezone.now())
    send.send_message(Subscription.objects.get(), outgoing, is_silent=False)
    assert pushes.headers[0]["TTL"] == "1"


@pytest.mark.parametrize(
    ("sender", "host", "contact"),
    [
        ("Cards <host@example.org>", "cards.example.net", "host@example.org"),
        ("cards@localhost", "cards.example.net", "cardgames@cards.example.net"),
        ("cards@box.local", "cards.example.net", "cardgames@cards.example.net"),
        ("cardgames@attic", "attic", "cardgames@localhost"),
        ("cardgames@192.0.2.7", "192.0.2.7", "cardgames@localhost"),
        ("cardgames@[::1]", "[::1]", "cardgames@localhost"),
    ],
)
def test_the_contact_is_at_a_public_domain_if_the_site_has_one(
    settings, pushes, mina, sender, host, contact
):
    settings.DEFAULT_FROM_EMAIL, settings.SITE_HOST = sender, host
    with_push(mina, pushes)
    send_test(mina)
    claims = pushes.headers[0]["Authorization"].split(".")[1]
    assert json.loads(urlsafe_b64decode(f"{claims}=="))["sub"] == f"mailto:{contact}"


def test_a_new_key_has_browsers_subscribe_again_on_their_next_page(settings, tmp_path, mina):
    client = client_for(mina)

    def mark():
        return re.search(r'data-login="(\w+)"', client.get("/inbox/").text)[1]

    before = mark()
    assert mark() == before
    settings.DATA_DIR = tmp_path
    assert mark() != before


def test_a_login_wants_push_from_turning_it_on_until_turning_it_off(pushes, mina):
    assert not client_for(mina).get(PUSH).json()["isWanted"]
    phone = with_push(mina, pushes)
    pushes.status = 410
    send_test(mina)
    state = phone.get(PUSH).json()
    assert (state["isOn"], state["isWanted"]) == (False, True)
    assert not phone.delete(PUSH).json()["isWanted"]


def test_the_key_is_made_once_for_its_owner_alone(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    assert vapid.public_key() == vapid.public_key()
    assert stat.S_IMODE((tmp_path / "push_key").stat().st_mode) == 0o600


@pytest.mark.parametrize(
    "host",
    [
        "web.push.apple.com",
        "fcm.googleapis.com",
        "updates.push.services.mozilla.com",
        "wns2-db5p.notify.windows.com",
    ],
)
def test_the_four_makers_services_are_listed(host):
    assert is_allowed(f"https://{host}/w/?token=a:b%2B", defaults.PUSH_SERVICES)


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://push.example/a",
        "https://push.example:8443/a",
        "https://sub.push.example/a",
        "https://push.example.other.example/a",
        "https://push.example@other.example/a",
        "https://other.example\\@push.example/a",
        "https://other.example#.many.example/a",
        "https://toomany.example/a",
        "https://push.example/a\n",
        "https://push.example/" + "a" * 2000,
    ],
    ids=lambda endpoint: endpoint[:45],
)
def test_nothing_but_https_at_a_listed_host_is_allowed(endpoint):
    assert not is_allowed(endpoint, ["push.example", "*.many.example"])


def test_a_list_of_services_must_hold_host_names(monkeypatch):
    monkeypatch.setenv("SERVICES", "A.example, *.b.example:8443")
    assert environment.hosts("SERVICES", default=[]) == ["a.example", "*.b.example:8443"]
    monkeypatch.setenv("SERVICES", "https://a.example")
    with pytest.raises(ImproperlyConfigured, match="SERVICES must be host names"):
        environment.hosts("SERVICES", default=[])


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"endpoint": "https://push.example/a"}, "push service"),
        ({"p256dh": "B" * 87}, "keys"),
        ({"p256dh": "é"}, "keys"),
        ({"auth": ""}, "keys"),
    ],
)
def test_a_bad_subscription_is_refused_with_its_cause(pushes, mina, fault, cause):
    answer = client_for(mina).post(PUSH, pushes.subscription() | fault)
    assert answer.status_code == 400
    assert cause in answer.json()["refusal"]
    assert not Subscription.objects.exists()


def test_a_service_that_is_no_longer_listed_is_sent_nothing(settings, pushes, mina):
    with_push(mina, pushes)
    settings.PUSH_SERVICES = []
    send_test(mina)
    assert (pushes.received, Subscription.objects.count()) == ([], 0)


@pytest.mark.parametrize(
    ("status", "outcome", "kept"), [(404, "dropped", 0), (410, "dropped", 0), (503, "retrying", 1)]
)
def test_only_a_dead_subscription_is_removed(pushes, mina, status, outcome, kept):
    with_push(mina, pushes)
    pushes.status = status
    send_test(mina)
    assert (Delivery.objects.get().status, Subscription.objects.count()) == (outcome, kept)


def test_a_redirect_is_not_followed(pushes, mina):
    with_push(mina, pushes)
    pushes.status = 307
    send_test(mina)
    assert len(pushes.received) == 1
    assert "TooManyRedirects" in Delivery.objects.get().error


def test_a_service_that_never_answers_is_given_up_on(monkeypatch, pushes, mina):
    monkeypatch.setattr(send, "TIMEOUT_SECONDS", 0.1)
    with_push(mina, pushes)
    pushes.release.clear()
    send_test(mina)
    assert "Timeout" in Delivery.objects.get().error


def test_logging_out_stops_pushes_to_that_browser_alone(pushes, mina):
    phone, laptop = with_push(mina, pushes), with_push(mina, pushes, "laptop")
    phone.post("/accounts/logout/")
    send_test(mina)
    assert len(pushes.received) == 1
    assert laptop.get(PUSH).json()["isOn"]
    assert not laptop.delete(PUSH).json()["isOn"]


def test_a_new_password_stops_pushes_to_the_logins_that_it_ends(pushes, clock, mina, omar):
    with_push(mina, pushes)
    mina.set_password("another horse entirely")
    mina.save()
    waiting_for(mina, omar)
    wait(clock, minutes=1)
    assert pushes.received == []


def test_a_shared_browser_serves_whoever_subscribed_last(pushes, mina, omar):
    with_push(mina, pushes)
    with_push(omar, pushes)
    assert Subscription.objects.get().user == omar
