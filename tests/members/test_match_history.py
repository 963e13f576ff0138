import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cardgames.accounts.models import Block
from cardgames.members import head_to_head, match_history
from cardgames.members.head_to_head import HeadToHead
from cardgames.members.personal_data.deletion import delete_account
from cardgames.ratings import charts
from tests.members.factories import crowd
from tests.play.pages import client_for, words
from tests.ratings.results import finished

PROFILE, HISTORY = "/players/mina/", "/players/mina/history/"


def shown(viewer, query=""):
    return [row.match for row in client_for(viewer).get(HISTORY + query).context["history_rows"]]


def test_the_history_is_paged_latest_first_and_filtered_by_game(mina, omar, monkeypatch):
    monkeypatch.setattr(match_history, "PAGE_SIZE", 2)
    slugs = ("entropia", "earthquake", "entropia", "entropia")
    first, second, third, fourth = (finished({mina: 1, omar: 2}, slug) for slug in slugs)
    assert shown(omar) == shown(omar, "?page=x") == [fourth, third]
    assert shown(omar, "?page=2") == shown(omar, "?page=99") == [second, first]
    assert shown(omar, "?game=entropia&page=2") == [first]
    assert "?game=entropia&amp;page=2" in client_for(omar).get(f"{HISTORY}?game=entropia").text
    assert client_for(omar).get(f"{HISTORY}?game=chess").status_code == 404


@pytest.mark.parametrize("path", [PROFILE, HISTORY])
def test_a_by_link_matchs_id_stays_with_its_players(mina, omar, ines, path):
    by_link, public = finished({mina: 1, omar: 2}), finished({mina: 1, omar: 2}, is_public=True)
    assert by_link.pk in client_for(omar).get(path).text
    page = client_for(ines).get(path).text
    assert (by_link.pk in page, public.pk in page) == (False, True)
    assert words(page).count("Earthquake with omar") == 2
    assert "Won +38" in words(page)


def test_the_history_honours_blocks(mina, omar, ines):
    finished({mina: 1, omar: 2})
    Block.objects.create(blocker=omar, blocked=ines)
    assert shown(ines) == []
    assert client_for(ines).get("/players/omar/history/").status_code == 404
    assert client_for(omar).get("/players/ines/history/").url == "/players/ines/"


def test_head_to_head_counts_who_finished_ahead_in_each_game(mina, omar, ines):
    finished({mina: 1, omar: 2})
    finished({ines: 1, mina: 2, omar: 3}, is_rated=False)
    finished({ines: 1, mina: 2, omar: 2})
    finished({omar: 1, mina: 2}, "entropia")
    finished({omar: 1, ines: 2})
    finished({mina: None, omar: None}, ended="cancelled")
    records = {game.slug: record for game, record in head_to_head.against(mina, omar)}
    assert records == {"earthquake": HeadToHead(2, 1, 0), "entropia": HeadToHead(0, 0, 1)}
    assert "Earthquake You won 0, tied 1 and lost 2" in words(client_for(omar).get(PROFILE).text)


def test_your_own_profile_has_your_most_frequent_opponents(mina, omar, ines):
    blocker, leaver = crowd(2)
    finished({blocker: 1, leaver: 2, mina: 3, omar: 4, ines: 5})
    finished({ines: 1, mina: 2}, "entropia")
    Block.objects.create(blocker=blocker, blocked=mina)
    delete_account(leaver)
    assert head_to_head.most_frequent(mina) == [
        (ines, HeadToHead(1, 0, 1)),
        (omar, HeadToHead(1, 0, 0)),
    ]
    assert "Your rivals ines You won 1" in words(client_for(mina).get(PROFILE).text)
    assert "Your rivals" not in client_for(omar).get(PROFILE).text


def test_the_chart_draws_the_latest_matches_and_says_the_same_in_words(mina, omar, monkeypatch):
    monkeypatch.setattr(charts, "MAX_CHARTED", 2)
    for place in (1, 1, 2):
        finished({mina: place, omar: 3 - place})
    finished({mina: 2, omar: 1}, "entropia")
    first, peak, last = mina.rating_changes.filter(slug="earthquake").order_by("number")
    earthquake, entropia = charts.charts_of(mina)
    assert earthquake.values == [first.after, peak.after, last.after]
    assert (entropia.scale, entropia.points) == ((1520, 1490, 1460), ["0.0,33.3", "260.0,96.7"])
    page = words(client_for(omar).get(PROFILE).text)
    assert f"From 1538 to {last.after} in the last 2 rated matches." in page
    assert f"highest {peak.after}. Still provisional." in page


def test_a_rating_is_provisional_for_its_first_four_matches(mina, omar):
    marks = []
    for rival in crowd(5):
        finished({mina: 1, rival: 2})
        marks.append("(provisional)" in client_for(omar).get(PROFILE).text)
    assert marks == [True, True, True, True, False]
    assert [change.is_provisional for change in mina.rating_changes.order_by("number")] == marks


@pytest.mark.parametrize("path", [PROFILE, HISTORY, "/players/omar/"])
def test_a_longer_career_costs_no_more_queries(mina, omar, path, django_assert_num_queries):
    finished({mina: 1, omar: 2})
    client = client_for(mina)
    client.get(path)
    with CaptureQueriesContext(connection) as few:
        client.get(path)
    count = len(few)
    for person in crowd(6):
        finished({mina: 1, omar: 2, person: 3}, "entropia")
    with django_assert_num_queries(count):
        assert "person-5" in client.get(path).text
