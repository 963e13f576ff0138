import re

import pytest

from cardgames.accounts.models import Block, User
from cardgames.chat import rooms
from cardgames.chat.models import Line
from cardgames.chat.send import say
from tests.play.pages import HTMX, client_for, stamp, words


def fetch(room, user, **query):
    return client_for(user).get(f"/chat/{room.pk}/lines/", query, headers=HTMX).text


def catch_up(room, user, earlier):
    return fetch(room, user, last=stamp(earlier, "last"), checksum=stamp(earlier, "checksum"))


def numbers(html):
    return [int(number) for number in re.findall(r'data-number="(\d+)"', html)]


def fill(room, author, count):
    lines = (Line(room=room, author=author, number=n + 1, text="la") for n in range(count))
    Line.objects.bulk_create(lines)


def test_a_page_is_sent_only_the_lines_that_it_lacks(room, mina, omar):
    say(room.pk, mina, "one")
    first = fetch(room, omar)
    say(room.pk, mina, "two")
    second = catch_up(room, omar, first)
    assert (numbers(first), numbers(second)) == ([1], [2])
    assert "data-addition" in second
    assert numbers(catch_up(room, omar, second)) == []


def test_a_page_far_behind_gets_the_latest_lines_and_can_ask_for_older(room, mina, omar):
    fill(room, mina, 70)
    latest, older = fetch(room, omar), fetch(room, omar, before=21)
    assert numbers(older) + numbers(latest) == list(range(1, 71))
    assert ("data-has-older" in latest, "data-has-older" in older) == (True, False)
    assert numbers(catch_up(room, omar, latest)) == []


def test_a_block_hides_all_lines_from_its_maker_and_new_ones_from_the_other(room, mina, omar):
    say(room.pk, mina, "hers")
    say(room.pk, omar, "his")
    hers = fetch(room, mina)
    block = Block.objects.create(blocker=mina, blocked=omar)
    say(room.pk, mina, "hers, since")
    say(room.pk, omar, "his, since")
    hers, his = catch_up(room, mina, hers), fetch(room, omar)
    assert (numbers(hers), numbers(his)) == ([1, 3], [1, 2, 4])
    assert "data-addition" not in hers
    assert stamp(hers, "unread") == "0"
    block.delete()
    assert numbers(catch_up(room, mina, hers)) == [1, 2, 3, 4]
    assert numbers(catch_up(room, omar, his)) == [1, 2, 3, 4]


def test_a_read_mark_never_goes_back_nor_past_the_end(room, mina, omar):
    def unread_after_marking(number):
        client_for(omar).post(f"/chat/{room.pk}/read/", {"number": number})
        return int(stamp(fetch(room, omar), "unread"))

    for author in (mina, mina, omar):
        say(room.pk, author, "la")
    assert [unread_after_marking(n) for n in ("x", 1, 0, 10**14)] == [2, 1, 1, 0]
    say(room.pk, mina, "la")
    assert unread_after_marking(0) == 1


def test_lines_and_names_stay_text(room, mina, omar):
    User.objects.filter(pk=mina.pk).update(display_name="<i>M</i>")
    say(room.pk, mina, "<script>x</script>")
    html = fetch(room, omar)
    assert "<script" not in html
    assert "<i>" not in html
    assert "<script>x</script>" in words(html)


def test_people_with_one_display_name_are_told_apart(room, mina, omar, ines):
    rooms.set_members(room.pk, [mina.pk, omar.pk, ines.pk])
    User.objects.update(display_name="Sam")
    say(room.pk, mina, "trust me")
    assert "Sam (@mina)" in fetch(room, ines)


@pytest.mark.parametrize("headers", [{}, HTMX])
@pytest.mark.parametrize("is_logged_in", [True, False])
def test_others_can_neither_read_nor_write(room, mina, ines, headers, is_logged_in):
    say(room.pk, mina, "a secret")
    client, url = client_for(ines if is_logged_in else None), room.get_absolute_url()
    answers = [client.get(url + path, headers=headers) for path in ("", "lines/")]
    answers += [client.post(url + p, {"text": "x"}, headers=headers) for p in ("say/", "read/")]
    for answer in answers:
        assert answer.status_code in (302, 404) or "HX-Redirect" in answer
        assert "a secret" not in answer.text
    assert room.lines.count() == 1


def test_the_plain_page_sends_once_and_marks_lines_read(room, mina, omar):
    url, hers = room.get_absolute_url(), client_for(mina)
    key = hers.get(url).context["key"]
    for _tap in range(2):
        assert hers.post(f"{url}say/", {"text": "hello", "key": key}).url == url
    assert stamp(fetch(room, omar), "unread") == "1"
    assert "hello" in client_for(omar).get(url).text
    assert stamp(fetch(room, omar), "unread") == "0"


def test_the_plain_page_keeps_what_was_refused(room, mina):
    answer = client_for(mina).post(f"/chat/{room.pk}/say/", {"text": "y" * 501})
    assert answer.status_code == 422
    assert f'value="{"y" * 501}"' in answer.text
    assert "up to 500 characters" in answer.text


@pytest.mark.parametrize("value", ["-1", "²", "9" * 40, "9" * 15, "\x00"], ids=ascii)
def test_a_nonsense_place_gets_the_latest_lines(room, mina, value):
    say(room.pk, mina, "one", key="")
    assert numbers(fetch(room, mina, last=value, checksum=value, before=value)) == [1]


def test_staff_find_a_conversation_and_cannot_edit_it(room, mina):
    line = say(room.pk, mina, "as it was")
    client = client_for(User.objects.create_superuser("host"))
    assert "as it was" in client.get("/admin/chat/line/", {"q": room.pk}).text
    assert "as it was" not in client.get("/admin/chat/line/", {"q": "omar"}).text
    assert client.post(f"/admin/chat/line/{line.pk}/change/", {"text": "x"}).status_code == 403


def test_a_line_is_timed_in_its_readers_zone(clock, room, mina, omar):
    User.objects.filter(pk=omar.pk).update(time_zone="Asia/Tokyo")
    say(room.pk, mina, "Noon in London")
    assert "7 Jan, 12:00" in fetch(room, mina)
    assert "7 Jan, 21:00" in fetch(room, omar)
