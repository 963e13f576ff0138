"""How to press each form of the site and the admin, for `test_forms.py`."""

from datetime import timedelta

from django.utils import timezone

from cardgames.accounts.auth import recovery
from cardgames.accounts.models import User
from cardgames.decks import edit
from cardgames.lobby.models import Table
from cardgames.matches import interventions
from cardgames.members import blocks, friend_requests, vacations
from cardgames.moderation import announcements
from cardgames.moderation.models import Report
from cardgames.notifications.mail import links
from cardgames.notifications.models import Delivery, Webhook
from cardgames.realtime import background
from cardgames.reviews.models import Review
from games import registry
from tests.conftest import PASSWORD
from tests.form_buttons import browser_of, button_for
from tests.games.entropia.positions import position as entropia
from tests.matches import playing
from tests.members.factories import befriend
from tests.notifications.factories import prefers, waiting_for, with_address

NEW_PASSWORD = {"password1": "nine purple otters"}
# Nothing here runs the outbox, so nothing is sent to it.
WEBHOOK = "https://chat.invalid/turns"
RULING = {"decision": "ban", "reason": "Spite"}
TABLE, MATCH, DECK = "/tables/<table_id>/", "/matches/<match_id>/", "/decks/<slug>/<deck_id>/"
PROFILE, NOTICES = "/players/<name>/", "/settings/notices/"
TOURNAMENT = "/tournaments/<tournament_id>/"
CLUB, MEMBER = "/clubs/<club_id>/", "/clubs/<club_id>/members/<membership_id>/"
MATCH_IN_ADMIN, MINA_IN_ADMIN = (
    f"/admin/{model}/<object_id>/change/" for model in ("matches/match", "accounts/user")
)


def named(name):
    return User.objects.get(username=name)


# Each of these prepares the site for a press, and may return the page that has its button.


def public_table(world):
    Table.objects.update(is_public=True)


def slow_table(world):
    Table.objects.update(clock="none")


def table_with_seat_choices(world):
    form = {"most_seats": 3, "clock": "none", "is_public": "no"}
    client = browser_of(world.mina)
    route = "/games/<slug>/tables/new/"
    return button_for(client, "/games/entropia/tables/new/", route).press(client, **form).url


def all_organisers(world):
    world.club.memberships.update(is_organiser=True)


def with_a_friend(world):
    befriend(world.mina, named("spectator"))


def asked_by_mina(world):
    friend_requests.ask(world.mina, named("spectator"))


def blocking_mina(world):
    blocks.block(named("spectator"), world.mina)


def minas_turn(world):
    return waiting_for(world.mina, named("player")).get_absolute_url()


def finished_match(world):
    match = playing.start(world.mina, named("player"))
    playing.move(match, "resign")
    return match.get_absolute_url()


def failed_review(world):
    path = finished_match(world) + "review/"
    browser_of(world.mina).get(path)
    Review.objects.update(plan=[[0, [1]]], steps=1, failures=background.MAX_FAILURES)
    return path


def silent_match(world):
    match = waiting_for(named("player"), world.mina, clock="none")
    match.seats.filter(to_move=True).update(patience_ends_at=timezone.now() - timedelta(days=1))
    return match.get_absolute_url()


def seat_with_a_bot(world):
    interventions.hand_to_bot(world.match.pk, world.match.seats.get(user=world.mina).number)


def match_with_orders(world):
    match = playing.start(world.mina, named("player"), slug="entropia", orders=("ask", "ask"))
    return match.get_absolute_url()


def waiting_with_orders(world):
    match = playing.start(named("player"), world.mina, slug="entropia", state=entropia("dust"))
    match.seats.update(standing_order="ask")
    return match.get_absolute_url()


def finished_deck(world):
    edit.fill(registry.get(world.deck.slug).decks, world.deck)


def on_vacation(world):
    vacations.begin(world.mina.pk, 3)


def with_a_webhook(world):
    Webhook.objects.create(user=world.mina, service="ntfy", address=WEBHOOK)


def confirmed(world):
    with_address(world.mina)


def unconfirmed(world):
    recovery.change_email(world.mina, "mina@example.org")
    world.mina.refresh_from_db()
    User.objects.filter(pk=world.mina.pk).update(email_state=User.EmailState.ASKED)


def unsubscribed(world):
    prefers(with_address(world.mina), is_unsubscribed=True)


def link_to_confirm(world):
    unconfirmed(world)
    return links.path_for(links.CONFIRM, world.mina)


def link_to_reset(world):
    client = browser_of(named("hana"))
    route = "/admin/accounts/user/<pk>/reset-link/"
    return button_for(client, world.path(MINA_IN_ADMIN), route).press(client).context["link"]


def appealable(world):
    world.warning.appeal.delete()


def unreported(world):
    Report.objects.all().delete()


def no_reasons(world):
    world.tournament.rulings.update(reason="")


def announced(world):
    announcements.refresh()


def failed_delivery(world):
    Delivery.objects.update(status="failed")


def before_the_start(world):
    """Its check-in has just opened, and nobody has checked in."""
    tournament = world.open_tournament
    tournament.clock, tournament.starts_at = "live", timezone.now() + timedelta(minutes=20)
    tournament.save()
    tournament.entries.update(is_checked_in=False)
    return tournament.get_absolute_url()


def managing_by_link(world):
    return f"{world.open_tournament.get_absolute_url()}manage/"


def in_a_break(world):
    world.tournament.next_round_at = timezone.now() + timedelta(hours=1)
    world.tournament.save()


def press(who, on=None, after=None, **typed):
    """Who presses, on which page if not the route's own, after what, and what they fill in."""
    return who, on, after, typed


PRESSES = {
    "/games/<slug>/play/": [press("mina"), press(None, name="Sam")],
    "/daily/<slug>/play/": [press("mina", "/daily/"), press(None, name="Sam")],
    "/games/<slug>/scoring/dismiss/": [press("mina", after=match_with_orders)],
    "/games/<slug>/tables/new/": [press("mina")],
    TABLE: [press("spectator", after=public_table)],
    "/join/<token>/": [press("spectator"), press(None, name="Sam")],
    f"{TABLE}kit/": [press("mina", after=table_with_seat_choices, standing_order="defend")],
    f"{TABLE}leave/": [press("player", TABLE)],
    f"{TABLE}bots/": [press("mina", TABLE)],
    f"{TABLE}seats/<seat_id>/remove/": [press("mina", TABLE)],
    f"{TABLE}friends/<name>/invite/": [press("mina", TABLE, with_a_friend)],
    f"{TABLE}invitations/<invitation_id>/withdraw/": [press("mina", TABLE)],
    f"{TABLE}clock/": [press("mina", TABLE, clock="live")],
    f"{TABLE}start/": [press("mina", TABLE, slow_table)],
    f"{TABLE}cancel/": [press("mina", TABLE)],
    f"{TABLE}link/": [press("mina", TABLE)],
    f"{MATCH}moves/": [press("mina", after=minas_turn)],
    f"{MATCH}hint/": [press("mina", after=minas_turn)],
    f"{MATCH}rematch/": [press("mina", after=finished_match)],
    f"{MATCH}review/": [press("mina", after=failed_review)],
    f"{MATCH}standing-order/": [press("mina", after=match_with_orders, standing_order="defend")],
    f"{MATCH}passing/": [press("mina", after=waiting_with_orders)],
    f"{MATCH}stand-in/": [press("mina", after=silent_match)],
    f"{MATCH}end/": [press("mina", after=silent_match)],
    f"{MATCH}return/": [press("mina", MATCH, seat_with_a_bot)],
    f"{NOTICES}webhook/": [press("mina", address=WEBHOOK), press("mina", after=with_a_webhook)],
    f"{CLUB}webhook/": [press("mina", address=WEBHOOK)],
    "/tournaments/new/": [press("mina")],
    f"{TOURNAMENT}entry/": [
        press("spectator", "/tournaments/join/<token>/"),
        press(None, "/tournaments/join/<token>/", name="Sam"),
    ],
    f"{TOURNAMENT}check-in/": [press("player", after=before_the_start)],
    f"{TOURNAMENT}withdraw/": [press("player", f"{TOURNAMENT}entry/")],
    f"{TOURNAMENT}manage/": [press("mina"), press("mina", act="cancel")],
    f"{TOURNAMENT}start/": [press("mina", TOURNAMENT, in_a_break)],
    f"{TOURNAMENT}link/": [press("mina", after=managing_by_link)],
    f"{TOURNAMENT}tables/<pairing_id>/correct/": [press("mina", place_1="1", reason="Level")],
    "/clubs/": [press("mina", name="The Friday Larks")],
    "/clubs/join/<token>/": [press("spectator"), press(None, name="Sam")],
    f"{CLUB}leave/": [press("player", CLUB)],
    f"{CLUB}manage/": [press("mina", name="The Friday Larks")],
    f"{CLUB}link/": [press("mina", f"{CLUB}manage/")],
    f"{CLUB}step-down/": [press("mina", f"{CLUB}manage/", all_organisers)],
    f"{CLUB}close/": [press("mina", f"{CLUB}manage/")],
    f"{MEMBER}remove/": [press("mina", MEMBER)],
    f"{MEMBER}organiser/": [press("mina", MEMBER)],
    f"{MEMBER}hand-on/": [press("mina", MEMBER)],
    "/chat/<room_id>/say/": [press("mina", "/chat/<room_id>/")],
    "/chat/<room_id>/lines/<number>/report/": [press("player", after=unreported)],
    "/decks/<slug>/new/": [press("mina", "/decks/")],
    "/decks/<slug>/import/": [press("mina", text="Pluto", unfinished="yes")],
    f"{DECK}cards/": [press("mina", DECK)],
    f"{DECK}trial/": [press("mina", page, finished_deck) for page in (None, DECK)],
    f"{DECK}rename/": [press("mina", DECK, name="Another name")],
    f"{DECK}copy/": [press("mina", DECK)],
    f"{DECK}delete/": [press("mina")],
    NOTICES: [press("mina", has_quiet_hours="on")],
    f"{NOTICES}test/": [press("mina", NOTICES, confirmed)],
    f"{NOTICES}confirmation/": [press("mina", NOTICES, unconfirmed)],
    f"{NOTICES}resume-mail/": [press("mina", NOTICES, unsubscribed)],
    "/mail/confirm/<token>/": [press("mina", after=link_to_confirm)],
    "/mail/unsubscribe/<token>/": [press(None)],
    "/accounts/signup/": [press(who, username="sam", **NEW_PASSWORD) for who in (None, "visitor")],
    "/accounts/signup/<token>/": [press(None, username="sam", **NEW_PASSWORD)],
    "/accounts/guest/": [press("visitor")],
    "/accounts/guest/<token>/": [press(None)],
    "/accounts/login/": [press(None, login="mina", password=PASSWORD)],
    "/accounts/logout/": [press("mina")],
    "/accounts/email/": [press("mina", email="mina@example.org", password=PASSWORD)],
    "/accounts/password/change/": [press("mina", oldpassword=PASSWORD, **NEW_PASSWORD)],
    "/accounts/password/reset/": [press(None, after=confirmed, email="mina@example.org")],
    "/accounts/password/reset/key/<uidb36>-<key>/": [
        press(None, after=link_to_reset, **NEW_PASSWORD)
    ],
    "/settings/": [press("mina", display_name="Mina M")],
    "/language/": [press("mina", "/language/", language="ko")],
    "/settings/speed/": [press("mina", "/settings/", staging_speed="2")],
    "/settings/vacation/": [press("mina", days="3")],
    "/settings/vacation/end/": [press("mina", "/settings/vacation/", on_vacation)],
    "/settings/delete/": [press("mina", password=PASSWORD, confirm="on")],
    "/friends/link/": [press("mina", "/friends/")],
    "/friends/add/<token>/": [press("spectator")],
    f"{PROFILE}friend-request/": [press("spectator", PROFILE)],
    f"{PROFILE}friend-request/accept/": [press("spectator", PROFILE, asked_by_mina)],
    f"{PROFILE}friend-request/drop/": [press("spectator", PROFILE, asked_by_mina)],
    f"{PROFILE}unfriend/": [press("spectator", PROFILE, with_a_friend)],
    f"{PROFILE}block/": [press("spectator", PROFILE)],
    f"{PROFILE}unblock/": [press("spectator", PROFILE, blocking_mina)],
    f"{PROFILE}report/": [press("spectator", reason="spam")],
    "/clubs/<club_id>/report/": [press("player", reason="spam")],
    "/tournaments/<tournament_id>/report/": [press("player", after=no_reasons, reason="spam")],
    "/standing/<sanction_id>/acknowledge/": [press("mina", "/")],
    "/standing/<sanction_id>/appeal/": [press("mina", after=appealable, text="Sorry")],
    "/announcements/<mark>/dismiss/": [press(None, "/", announced)],
    "/admin/logout/": [press("hana", "/admin/")],
    "/admin/accounts/sanction/impose/<user_id>/": [
        press("hana", **RULING | {"decision": kind}) for kind in ("warning", "name_reset", "ban")
    ],
    "/admin/accounts/sanction/impose/<user_id>/<line_id>/": [press("hana", reason="Rudeness")],
    "/admin/accounts/sanction/<object_id>/change/": [press("hana", reason="A mistake")],
    "/admin/accounts/signuplink/": [press("hana", action="revoke")],
    "/admin/accounts/signuplink/add/": [press("hana", note="For Sam")],
    "/admin/accounts/signuplink/<object_id>/change/": [press("hana", note="For Sam")],
    "/admin/accounts/signuplink/<object_id>/delete/": [press("hana")],
    MINA_IN_ADMIN: [press("hana", display_name="Mina M")],
    "/admin/accounts/user/<pk>/erase/": [press("hana")],
    "/admin/accounts/user/<pk>/reset-link/": [press("hana", MINA_IN_ADMIN, confirmed)],
    "/admin/auth/group/add/": [press("hana", name="Helpers")],
    "/admin/auth/group/<object_id>/change/": [press("hana", name="Helpers")],
    "/admin/auth/group/<object_id>/delete/": [press("hana")],
    "/admin/clubs/club/<object_id>/change/": [
        press("hana", reason="Hateful", **decision) for decision in ({}, {"decision": "end"})
    ],
    "/admin/tournaments/tournament/<object_id>/change/": [
        press("hana", reason="Hateful", **decision) for decision in ({}, {"decision": "end"})
    ],
    "/admin/matches/match/<match_id>/act/<name>/": [press("hana", MATCH_IN_ADMIN)],
    "/admin/moderation/announcement/add/": [press("hana", text="Hello")],
    "/admin/moderation/announcement/<object_id>/change/": [press("hana", text="Hello")],
    "/admin/moderation/announcement/<object_id>/delete/": [press("hana")],
    "/admin/moderation/appeal/<object_id>/change/": [press("hana", reason="Agreed")],
    "/admin/moderation/houserules/<object_id>/change/": [press("hana", rules="Be kind.")],
    "/admin/moderation/report/<object_id>/change/": [press("hana", **RULING)],
    "/admin/notifications/delivery/": [press("hana", after=failed_delivery, action="retry")],
}
