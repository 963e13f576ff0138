"""Walks the site in the pseudo-language, and fails on any text that bypassed gettext."""

import pytest
from django.contrib.messages import get_messages
from django.core import mail as django_mail
from django.db import transaction
from django.db.models.signals import pre_save
from django.template import Template
from django.utils import translation

from cardgames.accounts.models import User
from cardgames.moderation.models import HouseRules
from cardgames.moderation.models.house_rules import usual_rules
from cardgames.notifications import inbox
from cardgames.notifications.mail import send
from cardgames.notifications.outbox import contents
from cardgames.play.page.rendering import draw_update
from cardgames.play.page.scene import Scene
from cardgames.realtime import loop
from cardgames.tournaments.models import Entry
from games import registry
from tests.growing_site import GrowingWorld
from tests.matches.playing import move, start
from tests.play.pages import HTMX, client_for
from tests.play.replays.finished import finished, replay_url
from tests.reviews.reviewing import made_up_review
from tests.sample_site import all_routes
from tests.test_bidi import TYPED
from tests.test_queries import EXPECTED as VISITS
from tests.translations.pseudo import (
    CODE,
    bypasses_in_html,
    bypasses_in_text,
    pseudo_entries,
    widened,
)
from tests.translations.small_catalogues import added_language

# The names of the sample site's accounts, and what they say in its long chats.
NAMES = {"mina", "milo", "person", "elsewhere", "la"}
# Words that may stay on the pages whose routes hold these parts.
ALLOWED = {
    # These are stored text: more accounts, and what the audit log copied.
    "/admin/accounts/user/": {"host", "visitor", "invited", "spectator", "banned", "player"},
    "/mail/": {"player"},
    "/admin/admin/logentry/": {"banned"},
}
# Django lists the rows of its own linking tables here, by their English names.
NOT_OURS = {"/admin/auth/group/<object_id>/delete/"}
BROWSER = {"Accept-Language": CODE}


@pytest.fixture(scope="module", autouse=True)
def _pseudo_language(messages):
    with added_language(CODE, pseudo_entries(messages)):
        yield


@pytest.fixture(autouse=True)
def _people_type_no_latin():
    def retype(sender, instance, **signal):
        for field in TYPED.get(sender, ()):
            setattr(instance, field, widened(getattr(instance, field)))
        if sender is User:
            instance.display_name = widened(instance.username)

    pre_save.connect(retype)
    yield
    pre_save.disconnect(retype)


@pytest.fixture
def world(db, clock, monkeypatch):
    """It is made in English, so a text that is stored in its maker's language shows too."""
    monkeypatch.setattr(loop, "is_healthy", lambda: True)
    world = GrowingWorld()
    world.cookies["host"] = client_for(User.objects.create_superuser("host")).cookies
    User.objects.update(language=CODE)
    HouseRules.objects.update(rules=usual_rules())
    Entry.objects.exclude(deck_name="").update(deck_name=widened("Rocks"))
    return world


class Walk:
    """The bypasses in the pages that it is shown, each with the first page that has it."""

    def __init__(self):
        self.found, self.pages = {}, 0

    def read(self, html, where):
        self.pages += 1
        allowed = NAMES.union(*(words for part, words in ALLOWED.items() if part in where))
        self._note(bypasses_in_html(html, allowed), where)

    def get(self, client, path):
        page = client.get(path)
        assert page.status_code == 200, path
        self.read(page.text, path)

    def visit(self, world, method, route, reader, about="-", way="page"):
        headers = BROWSER | (HTMX if way == "htmx" else {})
        with transaction.atomic():
            world.turn_to(about)
            page = getattr(world.client(reader), method)(world.path(route), headers=headers)
            transaction.set_rollback(True)
        where = f"{method} {route} as {reader}"
        if page["Content-Type"].startswith("text/html") and page.content:
            self.read(page.text, where)
        for message in get_messages(page.wsgi_request):
            self._note(bypasses_in_text(str(message), NAMES), where)

    def check(self, least_pages):
        if self.found:
            lines = (f"{where}: {text}" for text, where in self.found.items())
            pytest.fail("\n".join(["These bypassed gettext:", *lines]), pytrace=False)
        assert self.pages >= least_pages

    def _note(self, texts, where):
        for text in texts:
            self.found.setdefault(text, where)


def test_no_page_of_the_site_has_a_bypass(world):
    walk, routes = Walk(), [route for route in all_routes() if not route.startswith("/admin/")]
    visits = [(route, who, "-", "page") for route in routes for who in ("mina", "stranger")]
    visits += [(route, "guest", "-", "page") for route in routes if "<" not in route]
    visits += [("/standing/", "banned", "-", "page")]
    visits += [visit for visit in VISITS if not visit[0].startswith("/admin/")]
    for visit in dict.fromkeys(visits):
        walk.visit(world, "get", *visit)
    # An empty form brings out refusals and the errors of fields.
    for route in routes:
        walk.visit(world, "post", route, "stranger" if "/accounts/" in route else "mina")
    walk.check(least_pages=200)


def test_no_page_of_the_admin_has_a_bypass(world):
    walk = Walk()
    for route in all_routes():
        if route.startswith("/admin/") and route not in NOT_OURS:
            walk.visit(world, "get", route, "host")
    walk.check(least_pages=100)


def test_no_mail_or_push_has_a_bypass(world):
    found = []
    with translation.override(CODE):
        for user in User.objects.all():
            user.email = "someone@example.org"
            for notice in inbox.read(user):
                # A push shows the same title and items.
                send.send_message(user, contents.for_notices([notice], user.zone))
                found += bypasses_in_last_mail(user)
        for send_one in (send.send_confirmation, send.send_reset_link):
            send_one(user)
            found += bypasses_in_last_mail(user)
    assert found == []
    assert len(django_mail.outbox) > 10


def bypasses_in_last_mail(user):
    sent, names = django_mail.outbox[-1], {*NAMES, user.username}
    yield from bypasses_in_text(f"{sent.subject}\n{sent.body}", names)
    yield from bypasses_in_html(sent.alternatives[0].content, names)


@pytest.mark.parametrize("game", registry.current(), ids=lambda game: game.slug)
def test_no_match_or_lesson_has_a_bypass(db, game, monkeypatch):
    mina, omar = (User.objects.create_user(name, language=CODE) for name in ("mina", "omar"))
    walk, client, ended = Walk(), client_for(mina), finished(mina, slug=game.slug)
    mistake = made_up_review(ended).of_seat(0).mistakes[0].move
    for page in ("", "log/", "review/", f"review/{mistake}/", f"review/{mistake}/try/"):
        walk.get(client, ended.get_absolute_url() + page)
    walk.get(client, replay_url(ended, move=ended.last_move // 2))
    for page in ("", "tables/new/", *(f"learn/?at={n}" for n in range(len(game.lesson.steps) + 1))):
        walk.get(client, f"/games/{game.slug}/{page}")
    monkeypatch.setattr("cardgames.matches.start.new_seed", lambda: ended.seed)
    for update in updates_of(start(mina, omar, slug=game.slug), ended, mina):
        walk.read(update, "an update of the table")
    walk.check(least_pages=30)


def updates_of(match, model, reader):
    """Plays all the model's moves, in English, and draws what each sends to the reader."""
    while not match.ended:
        made = model.moves.get(number=match.last_move + 1)
        move(match, made.action, made.seat)
        with translation.override(CODE):
            update = draw_update(Scene.load(match.pk, reader.pk, made.number))
        yield update
    assert (match.ended, match.last_move) == ("played", model.last_move)


@pytest.mark.parametrize(
    "planted",
    [
        "<p>Your turn</p>",
        "<p>{% translate 'Language' %} left</p>",
        "<p>{% translate 'In no catalogue'|add:'' %}</p>",
        '<button aria-label="close"></button>',
        '<a title="Open"></a><!-- A comment -->',
        '<img alt="A card">',
        '<input placeholder="Search">',
        '<input type="submit" value="Save">',
        '<div data-prompt="Pick a card" data-picks="set wizard"></div>',
        """<div data-beats='[{"kind": "deal", "caption": "New round"}]'></div>""",
        "<svg><title>Crown</title></svg>",
    ],
)
def test_the_walk_fails_on_a_planted_bypass(db, client, monkeypatch, planted):
    def with_plant(template, context):
        html = render(template, context)
        return (
            html + render(Template(f"{{% load i18n %}}{planted}"), context)
            if template.name == "base.html"
            else html
        )

    render, walk = Template._render, Walk()
    walk.read(client.get("/fairness/", headers=BROWSER).text, "clean")
    assert walk.found == {}
    monkeypatch.setattr(Template, "_render", with_plant)
    walk.read(client.get("/fairness/", headers=BROWSER).text, "planted")
    with pytest.raises(pytest.fail.Exception, match="planted: "):
        walk.check(least_pages=2)
