import pytest

from cardgames.chat import rooms
from cardgames.chat.models import Room
from cardgames.chat.send import TooFast, say
from cardgames.common.refusals import Refused
from tests.threads import together


@pytest.mark.parametrize(
    "text",
    [
        "こんにちは\u3000世界",
        "می\u200cگویم",
        "שלום!\u200f",
        "क्\u200dष",
        "👩\u200d👩\u200d👧 ❤\ufe0f",
        "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
        "\U0001fae9",
        "<b>&amp;</b>",
        "🂡" * 500,
    ],
    ids=lambda text: ascii(text)[:20],
)
def test_any_writing_is_kept_as_typed(room, mina, text):
    say(room.pk, mina, text)
    assert room.lines.get().text == text


def test_controls_and_direction_overrides_are_dropped(room, mina):
    assert say(room.pk, mina, " one\r\ntwo\x00 \u202ethree\u2069\ud800 ").text == "one two three"


@pytest.mark.parametrize(
    "text", ["", " \n", "\u200b\u200d", "\u3164", "\u202e", "\u0301"], ids=ascii
)
def test_a_line_must_show_something(room, mina, text):
    with pytest.raises(Refused, match="Type a message"):
        say(room.pk, mina, text)


def test_a_line_has_at_most_500_characters(room, mina):
    with pytest.raises(Refused, match="up to 500 characters, and this one has 501"):
        say(room.pk, mina, "x" * 501)


def test_ten_lines_in_ten_seconds_is_the_most_in_all_rooms(room, mina, omar, clock):
    elsewhere = Room.objects.create()
    rooms.set_members(elsewhere.pk, [mina.pk])
    for number in range(10):
        say(room.pk, mina, f"line {number}", key="k")
    clock.shift(9.9)
    with pytest.raises(TooFast, match="10 messages in 10 seconds"):
        say(elsewhere.pk, mina, "one more")
    assert say(room.pk, mina, "line 9", key="k").number == 10
    assert say(room.pk, omar, "I can still talk").number == 11
    clock.shift(0.1)
    assert say(room.pk, mina, "one more").number == 12


def test_only_the_same_words_with_the_same_key_from_the_same_person_repeat(room, mina, omar):
    sent = [(mina, "hi", "a"), (mina, "hi", "a"), (mina, "hi", "b"), (mina, "ho", "a")]
    sent += [(omar, "hi", "a"), (mina, "hi", ""), (mina, "hi", "")]
    assert [say(room.pk, *each).number for each in sent] == [1, 1, 2, 3, 4, 5, 6]


@pytest.mark.django_db(transaction=True)
def test_a_repeat_that_races_the_first_makes_one_line(room, mina, omar):
    together(*[lambda: say(room.pk, mina, "hi", "k")] * 3, lambda: say(room.pk, omar, "ho"))
    assert sorted(room.lines.values_list("number", flat=True)) == [1, 2]


def test_only_members_speak(room, ines):
    with pytest.raises(Refused, match="no longer in this chat"):
        say(room.pk, ines, "hello")
