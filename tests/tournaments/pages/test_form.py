from datetime import UTC, datetime, timedelta

import pytest

from cardgames.accounts.models import User
from cardgames.clubs import membership
from cardgames.tournaments.forms.presets import PRESETS
from cardgames.tournaments.models import Tournament
from games import registry
from tests.form_buttons import button_for
from tests.play.pages import client_for, words

NEW = "/tournaments/new/"
SETTINGS = {"format": "swiss", "table_size": 2, "clock": "live", "players": 8}

pytestmark = pytest.mark.usefixtures("clock")


def create(user, query="", **typed):
    client = client_for(user)
    return button_for(client, f"{NEW}?{query}", NEW).press(client, **typed)


def estimate(user, **settings):
    return words(client_for(user).get("/tournaments/estimate/", SETTINGS | settings).text)


def test_each_preset_needs_only_a_press_and_suits_each_game(mina):
    for game in registry.current():
        for preset in PRESETS:
            query = f"preset={preset}&game={game.slug}"
            assert "Many would be finished" not in client_for(mina).get(f"{NEW}?{query}").text
            assert create(mina, query).status_code == 302
    made = Tournament.objects.filter(slug="earthquake").order_by("name")
    assert list(made.values_list("name", "format", "clock", "round_length", "is_all_at_once")) == [
        ("Earthquake cup", "knockout", "live", timedelta(minutes=15), False),
        ("Earthquake league", "round_robin", "1d", timedelta(days=30), True),
        ("Earthquake night", "swiss", "live", timedelta(minutes=15), False),
    ]


def test_the_estimate_follows_the_settings(mina):
    assert estimate(mina) == (
        "Likely length 20 minutes At most 47 minutes Rounds 3 Time for a round 15 minutes"
    )
    assert "Rounds 7" in estimate(mina, players=128)
    assert "Time for a round 2 hours" in estimate(mina, game="entropia", table_size=4)
    assert "in waves" in estimate(
        mina, format="round_robin", clock="1d", players=40, is_all_at_once="on"
    )
    assert "less than or equal to 128" in estimate(mina, players=129)


def test_a_round_too_short_for_its_matches_is_warned_of(mina):
    assert "of a match: 17 minutes. Many" in estimate(mina, game="entropia", round_length=15)


def test_with_no_scripts_a_button_estimates_again_and_makes_nothing(mina):
    page = create(mina, estimate="again", name="Owls’ night", players=128)
    assert "Rounds 7" in words(page.text)
    assert 'value="Owls’ night"' in page.text
    assert not Tournament.objects.exists()


def test_the_start_is_read_in_the_zone_that_the_form_showed(mina):
    User.objects.update(time_zone="Asia/Seoul")
    client = client_for(mina)
    button = button_for(client, NEW, NEW)
    assert button.fields["starts_at"] == "2030-01-07T21:15"
    User.objects.update(time_zone="Europe/London")
    button.press(client)
    assert Tournament.objects.get().starts_at == datetime(2030, 1, 7, 12, 15, tzinfo=UTC)


def test_a_time_that_happens_twice_is_the_first(mina):
    create(mina, zone="Europe/Berlin", starts_at="2030-10-27T02:30")
    assert Tournament.objects.get().starts_at == datetime(2030, 10, 27, 0, 30, tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ({"zone": "Europe/Berlin", "starts_at": "2030-03-31T02:30"}, "skip that time"),
        ({"zone": "../etc", "starts_at": "0001-01-01T00:00"}, "Give a date and a time"),
        ({"round_length": 7 * 24 * 60}, "A live round lasts minutes or hours"),
        ({"clock": "none"}, "Select a valid choice"),
        ({"starts_at": "2029-01-01T12:00"}, "The tournament was not created"),
    ],
    ids=["skipped time", "no time", "long round", "no clock", "past"],
)
def test_a_refusal_says_why_and_keeps_what_was_typed(mina, typed, refusal):
    page = create(mina, name="Owls’ night", **typed)
    assert refusal in page.text
    assert 'value="Owls’ night"' in page.text
    assert not Tournament.objects.exists()


def test_only_an_organiser_makes_a_tournament_for_a_club(mina, omar):
    club = membership.found(mina, "Owls")
    membership.join(club.token, omar)
    assert client_for(omar).get(NEW, {"club": club.pk}).status_code == 404
    create(mina, f"club={club.pk}")
    assert Tournament.objects.get().club == club
