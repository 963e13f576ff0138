"""Draws every page, notice and mail with right-to-left names, none of which may be loose."""

import json

import pytest
from asgiref.sync import sync_to_async
from django.core import mail as django_mail
from django.db import transaction
from django.db.models.signals import pre_save

from cardgames.accounts.models import Sanction, SignupLink, User
from cardgames.chat.models import Line
from cardgames.clubs.models import Club
from cardgames.decks.models import Deck
from cardgames.lobby.models import TableSeat
from cardgames.lobby.tables import lifecycle
from cardgames.matches import interventions
from cardgames.matches.models import Seat
from cardgames.matches.seat_names import seat_names
from cardgames.moderation.models import Announcement, Appeal, Report
from cardgames.notifications import inbox
from cardgames.notifications.mail import send
from cardgames.notifications.outbox import contents
from cardgames.realtime import loop
from cardgames.tournaments.models import Ruling, Tournament
from games import registry
from games.engine.text.bidi import isolate, plain
from tests.bidi import HEBREW, MARK, faults_in_html, faults_in_text
from tests.growing_site import GrowingWorld
from tests.matches.playing import move, start
from tests.play.pages import HTMX, client_for, watching
from tests.sample_site import all_routes
from tests.test_queries import EXPECTED as VISITS

NAME, WORDS = "שרה", "מה נשמע"
TYPED = {
    User: ["display_name"],
    Deck: ["name"],
    TableSeat: ["deck_name"],
    Line: ["text"],
    Sanction: ["reason", "lift_reason"],
    Report: ["note"],
    Appeal: ["text", "answer"],
    Announcement: ["text"],
    SignupLink: ["note"],
    Club: ["name"],
    Tournament: ["name"],
    Ruling: ["reason"],
}


@pytest.fixture
def _everyone_writes_hebrew():
    """From the start, so that the copies in reports and logs are in Hebrew too."""

    def translate(sender, instance, **signal):
        for field in TYPED.get(sender, ()):
            setattr(instance, field, NAME if sender is User else WORDS)

    pre_save.connect(translate)
    yield
    pre_save.disconnect(translate)


@pytest.fixture
def world(db, clock, monkeypatch, _everyone_writes_hebrew):
    monkeypatch.setattr(loop, "is_healthy", lambda: True)
    world = GrowingWorld()
    world.cookies["host"] = client_for(User.objects.create_superuser("host")).cookies
    cancelled = start(world.mina, User.objects.get(username="visitor"))
    interventions.cancel(cancelled.pk, WORDS)
    table = lifecycle.open_table(world.mina, registry.get("solarcards"), most_seats=2)
    world.about["cancelled"] = {"<match_id>": cancelled.pk, "<table_id>": table.pk}
    return world


def draw(world, route, reader, about, headers):
    with transaction.atomic():
        world.turn_to(about)
        page = world.client(reader).get(world.path(route), headers=headers)
        transaction.set_rollback(True)
    return page.text if page["Content-Type"].startswith("text/html") else ""


def test_no_page_lets_a_name_or_other_text_of_a_persons_reorder_its_words(world):
    routes = list(all_routes())
    site = [route for route in routes if not route.startswith("/admin/")]
    visits = [(route, "host", "-", "page") for route in routes if route not in site]
    visits += [(r, who, "-", "page") for r in site for who in ("mina", "guest", "stranger")]
    visits += [(r, "mina", "cancelled", "page") for r in site if "_id>" in r]
    faults, with_hebrew = {}, 0
    for route, reader, about, way in dict.fromkeys([*visits, *VISITS]):
        html = draw(world, route, reader, about, HTMX if way == "htmx" else {})
        with_hebrew += bool(HEBREW.search(html))
        faults |= dict.fromkeys(faults_in_html(html), route)
    assert faults == {}
    assert with_hebrew > 150


def test_no_notice_does_in_the_inbox_a_mail_or_a_push(world):
    faults, kinds = [], set()
    for user in User.objects.all():
        user.email = "someone@example.org"
        for notice in inbox.read(user):
            outgoing = contents.for_notices([notice], user.zone)
            send.send_message(user, outgoing)
            sent = django_mail.outbox.pop()
            faults += faults_in_text(f"{outgoing.title}\n{sent.subject}\n{sent.body}")
            faults += faults_in_html(sent.alternatives[0].content)
            kinds |= {notice.kind.key} if HEBREW.search(outgoing.title) else set()
    assert faults == []
    assert kinds >= {"over", "invitation", "friend_request", "intervention"}


@pytest.mark.usefixtures("_everyone_writes_hebrew")
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("slug", [game.slug for game in registry.current()])
async def test_no_update_of_a_table_does(slug):
    def begin():
        players = [User.objects.create_user(name, is_guest=name == "b") for name in "ab"]
        return start(*players, slug=slug)

    match = await sync_to_async(begin)()
    async with watching(match, None) as socket:
        updates = [socket.first]
        for key in (None, None, None, None, "resign"):
            await sync_to_async(move)(match, key)
            updates.append(await socket.update())
    assert HEBREW.search(updates[-1])
    assert [fault for update in updates for fault in faults_in_html(update)] == []


def test_no_message_about_a_deck_does(mina):
    client = client_for(mina)
    deck = Deck.objects.create(owner=mina, slug="solarcards", name=WORDS)
    pages = [
        client.post(f"{deck.get_absolute_url()}delete/", follow=True),
        client.post("/decks/solarcards/import/", {"text": f"{WORDS}\nIo\n{NAME}\nPluto ({NAME})"}),
    ]
    assert all(HEBREW.search(page.text) for page in pages)
    assert [fault for page in pages for fault in faults_in_html(page.text)] == []


def test_the_data_download_and_reports_hold_the_plain_name(world):
    download = json.loads(world.client("mina").get("/settings/data/").text)
    kept = [download, list(Report.objects.values_list("player_name", "evidence"))]
    for text in (json.dumps(each, ensure_ascii=False) for each in kept):
        assert NAME in text
        assert not MARK.search(text)


def test_a_member_cannot_pass_for_a_guest_by_the_marks():
    member = User(username="sara", display_name=f"{NAME} (guest)")
    guest = User(username="guest-1", display_name=NAME, is_guest=True)
    seats = [Seat(user=member), Seat(user=guest)]
    assert plain(seat_names("earthquake", seats)[0]) == f"{NAME} (guest) (@sara)"


@pytest.mark.parametrize("name", ["mina", "Zoë", "李雷", "Мина 🚀", "7"])
def test_a_left_to_right_name_is_left_as_it_is(name):
    assert str(User(display_name=name)) == name


@pytest.mark.parametrize("text", ["שרה", "نور", "٣", "Al נ", "\u2069\u202eשרה"], ids=ascii)
def test_other_text_is_isolated_once_and_cannot_break_out(text):
    assert isolate(isolate(text)) == isolate(text) == f"\u200e\u2068{plain(text)}\u2069"


@pytest.mark.parametrize(
    "html",
    [
        "<p>Waiting for <b>שרה</b> · 2d</p>",
        "<bdi>שרה (guest)</bdi>",
        "<title>שרה · Cardgames</title>",
        '<a aria-label="שרה’s profile"></a>',
        f'<input value="{isolate(NAME)}">',
    ],
    ids=ascii,
)
def test_the_check_sees_a_loose_name(html):
    assert faults_in_html(html)
