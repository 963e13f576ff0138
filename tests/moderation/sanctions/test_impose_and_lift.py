import re

import pytest
from asgiref.sync import sync_to_async
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cardgames.accounts.models import Sanction, User
from cardgames.chat import send
from cardgames.common.refusals import Refused
from cardgames.lobby.tables import lifecycle, rematches, seating
from cardgames.matches.models import Match
from cardgames.moderation.models import Appeal
from cardgames.moderation.sanctions import appeals
from cardgames.realtime.sockets import RECONNECT_CODE
from games import registry
from tests.accounts.login_steps import log_in, sign_up
from tests.conftest import PASSWORD
from tests.matches import playing
from tests.moderation.factories import DAY, impose, lift
from tests.notifications.factories import inbox_of
from tests.play.pages import HTMX, client_for, socket_to, stamp, watching, words

GAME = registry.get("earthquake")


def news_for(user, room):
    """Returns a function that fetches what a page which is open now would fetch."""
    client, path = client_for(user), f"/chat/{room.pk}/lines/"
    page = client.get(path).text
    place = {name: stamp(page, name) for name in ("last", "checksum")}
    return lambda: client.get(path, place).text


def test_a_mute_stops_only_chat_and_ends_by_itself(clock, milo, mina, omar, room):
    match, omar.time_zone = playing.start(mina, omar), "Asia/Tokyo"
    omar.save()
    impose(milo, omar, "mute", DAY)
    client = client_for(omar)
    refusal = client.post(f"/chat/{room.pk}/say/", {"text": "Hi"}, headers=HTMX)
    assert "muted you until 8 January 2030, 21:00 JST" in refusal.text
    client.post(f"/matches/{match.pk}/moves/", {"decision": 0, "action": "resign"})
    assert playing.position(match).resigned
    clock.shift(DAY)
    assert send.say(room.pk, omar, "Sorry").number == 1


def test_lifting_one_of_two_mutes_leaves_the_other(clock, milo, omar):
    impose(milo, omar, "mute", DAY)
    lift(milo, impose(milo, omar, "mute"))
    omar.refresh_from_db()
    assert omar.is_muted
    clock.shift(DAY)
    assert not omar.is_muted


def test_a_hidden_line_leaves_open_pages_and_returns_when_lifted(milo, mina, omar, room, line):
    fetch = news_for(mina, room)
    hiding = impose(milo, omar, "hidden_line", line=line)
    assert "data-addition" not in fetch()
    assert "turnip" not in fetch()
    fetch = news_for(mina, room)
    lift(milo, hiding)
    assert "turnip" in fetch()
    with pytest.raises(Refused, match="lifted already"):
        lift(milo, hiding)


def test_a_reset_name_leaves_open_pages_but_still_logs_in(
    clock, client, milo, mina, omar, room, line
):
    fetch = news_for(mina, room)
    impose(milo, omar, "name_reset")
    assert re.fullmatch(r"player-\w{8}", omar.username)
    assert omar.username in fetch()
    assert omar.username in inbox_of(omar)[0]
    client.post("/accounts/login/", {"login": "Omar", "password": PASSWORD})
    clock.shift(7 * DAY)
    assert "took that name away" in client.post("/settings/", {"display_name": "omar"}).text


def test_a_reset_name_is_kept_for_its_owner_until_they_log_in(client, milo, omar):
    impose(milo, omar, "name_reset")
    assert "That name is taken" in sign_up(client_for(None), "Omar").text
    log_in(client, "omar")
    assert sign_up(client_for(None), "Omar").status_code == 302


@pytest.mark.parametrize("is_taken", [False, True])
def test_lifting_gives_back_the_names_that_are_still_free(milo, omar, is_taken):
    User.objects.filter(pk=omar.pk).update(display_name="Big O")
    reset = impose(milo, omar, "name_reset")
    if is_taken:
        User.objects.create_user("0mar")
    lift(milo, reset)
    omar.refresh_from_db()
    assert (omar.username != "omar", omar.display_name) == (is_taken, "Big O")


def test_a_ban_says_why_until_when_and_ends_by_itself(clock, milo, omar):
    client = client_for(omar)
    impose(milo, omar, "ban", DAY)
    page = words(client.get("/", follow=True).text)
    for part in ("banned you until 8 January 2030, 12:00 UTC", "Rudeness", "Appeal"):
        assert part in page
    assert client.get("/", headers=HTMX)["HX-Redirect"] == "/standing/"
    assert omar.is_active
    clock.shift(DAY)
    assert client.get("/").status_code == 200


def test_obeying_sanctions_costs_no_query(mina, omar):
    match, client = playing.start(mina, omar), client_for(mina)
    with CaptureQueriesContext(connection) as queries:
        client.get("/")
        client.post(f"/matches/{match.pk}/moves/", {"decision": 0, "action": "resign"})
    assert len(queries) > 2
    assert not [query for query in queries if "accounts_sanction" in query["sql"]]


@pytest.mark.django_db(transaction=True)
async def test_a_ban_closes_the_socket_and_refuses_the_next(milo, mina, omar):
    match = await sync_to_async(playing.start)(mina, omar)
    async with watching(match, omar) as socket:
        await sync_to_async(impose)(milo, omar, "ban", DAY)
        assert await socket.closing_code() == RECONNECT_CODE
    again = socket_to(f"/matches/{match.pk}/socket/", socket.client)
    assert not (await again.connect())[0]


def test_a_timed_ban_has_a_bot_mind_the_seat_until_it_is_lifted(milo, mina, omar):
    match, alone = playing.start(mina, omar), playing.start(omar, playing.BOT)
    ban = impose(milo, omar, "ban", DAY)
    assert playing.seat_of(alone, 0).bot == ""
    playing.work()
    assert playing.mover(match) == 0
    assert playing.seat_of(match, 1).bot == playing.BOT
    second = impose(milo, omar, "ban", 2 * DAY)
    lift(milo, ban)
    assert playing.seat_of(match, 1).bot == playing.BOT
    lift(milo, second)
    assert playing.seat_of(match, 1).bot == ""


def test_a_ban_for_good_resigns_even_a_seat_that_a_bot_minds(milo, mina, omar, ines):
    two, three = playing.start(mina, omar), playing.start(mina, omar, ines)
    impose(milo, omar, "ban", DAY)
    impose(milo, omar, "ban")
    assert playing.seat_of(two, 0).place == 1
    assert list(playing.position(three).resigned) == [1]
    with pytest.raises(Refused, match="Nobody from this match"):
        rematches.offer_or_accept(two.pk, mina)


@pytest.mark.parametrize("length", [DAY, None])
def test_a_damaged_match_stops_neither_a_ban_nor_its_lifting(milo, mina, omar, length):
    def damage(match):
        Match.objects.filter(pk=match.pk).update(version=0)

    damage(damaged := playing.start(mina, omar))
    sound = playing.start(mina, omar)
    ban = impose(milo, omar, "ban", length)
    sound.refresh_from_db()
    assert omar.is_banned
    handed = sorted([damaged.pk, sound.pk])
    assert (ban.match_ids, sound.ended) == ((handed, "") if length else ([], "resigned"))
    damage(sound)
    lift(milo, ban)
    assert not User.objects.get(pk=omar.pk).is_banned


def test_a_ban_cancels_their_tables_and_frees_their_seats(milo, mina, omar):
    hosted, joined = (lifecycle.open_table(host, GAME, most_seats=3) for host in (omar, mina))
    seating.sit(joined.pk, omar, joined.token)
    as_before_the_ban = User.objects.get(pk=omar.pk)
    impose(milo, omar, "ban", DAY)
    hosted.refresh_from_db()
    assert hosted.status == "cancelled"
    assert [seat.user for seat in joined.seats.all()] == [mina]
    with pytest.raises(Refused, match="You are banned"):
        seating.sit(joined.pk, as_before_the_ban, joined.token)


@pytest.mark.parametrize(
    ("decision", "news", "is_banned"), [("grant", "lifted", False), ("refuse", "turned down", True)]
)
def test_a_banned_player_appeals_once_and_hears_the_answer(milo, omar, decision, news, is_banned):
    path, client = f"/standing/{impose(milo, omar, 'ban').pk}/appeal/", client_for(omar)
    assert "waiting for a moderator" in client.post(path, {"text": "Sorry"}, follow=True).text
    assert inbox_of(milo) == ["A new appeal waits for a moderator."]
    page, answer = Appeal.objects.get().admin_url, {"decision": decision, "reason": "We read it"}
    client_for(milo).post(page, answer)
    assert "answered already" in client_for(milo).post(page, answer, follow=True).text
    omar.refresh_from_db()
    assert omar.is_banned == is_banned
    assert news in inbox_of(omar)[0]
    assert "We read it" in client.get("/standing/").text
    assert "appealed against this already" in client.post(path, {"text": "Please"}).text


def test_lifting_a_sanction_grants_its_appeal(milo, omar):
    warning = impose(milo, omar, "warning")
    appeals.appeal(warning, "It was a joke")
    client_for(milo).post(f"/admin/accounts/sanction/{warning.pk}/change/", {"reason": "Agreed"})
    assert Appeal.objects.get().status == "granted"


def test_staff_can_hide_a_line_that_nobody_reported(milo, omar, line):
    client, path = client_for(milo), f"/admin/accounts/sanction/impose/{omar.pk}/{line.pk}/"
    assert path in client.get(f"/admin/chat/line/{line.pk}/change/").text
    client.post(path, {"decision": "hidden_line", "reason": "Rude", "hours": "24"})
    assert Sanction.objects.values_list("line_id", "line_text").get() == (line.pk, line.text)
