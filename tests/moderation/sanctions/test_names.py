import pytest

from cardgames.accounts.models import User
from cardgames.accounts.sanctions import NAME_FREEZE
from tests.moderation.factories import DAY, impose, lift
from tests.play.pages import client_for


def rename(user, name):
    page = client_for(user).post("/settings/", {"display_name": name}, follow=True)
    user.refresh_from_db()
    return page.text


@pytest.mark.parametrize(
    ("reset", "again"),
    [
        ("Дурак Rude", "дурак Rude"),
        ("Дурак Rude", "Дурак Rude."),
        ("Дурак Rude", "Д У Р А К-rüde"),
        ("#!?", "# ! ?"),
    ],
)
def test_a_reset_name_cannot_return_in_disguise(clock, milo, omar, reset, again):
    rename(omar, reset)
    impose(milo, omar, "display_name_reset")
    clock.shift(NAME_FREEZE)
    assert "took that name away" in rename(omar, again)
    assert "Others now see you as ***" in rename(omar, "***")


@pytest.mark.parametrize(
    ("kind", "days"), [("mute", 1), ("display_name_reset", 7), ("name_reset", 7)]
)
def test_a_mute_or_a_reset_freezes_the_display_name(clock, milo, omar, kind, days):
    rename(omar, "Big O")
    impose(milo, omar, kind, DAY)
    assert f"until {7 + days} January 2030, 12:00 UTC" in rename(omar, "You turnip")
    assert omar.display_name != "You turnip"
    clock.shift(days * DAY)
    assert "Others now see you as Sorry" in rename(omar, "Sorry")


def test_lifting_a_reset_ends_the_freeze(milo, omar):
    lift(milo, impose(milo, omar, "name_reset"))
    assert "Others now see you as Big O" in rename(omar, "Big O")


def test_a_reset_display_name_does_not_spoil_a_name_that_reads_like_it(milo, omar):
    rename(omar, "Omar!")
    impose(milo, omar, "display_name_reset")
    User.objects.get(pk=omar.pk).clean_fields()
    assert omar.username == "omar"
