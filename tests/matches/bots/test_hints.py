import pytest
from asgiref.sync import sync_to_async

from cardgames.common.refusals import Refused
from cardgames.matches.bots import hints, processes
from cardgames.matches.models import Hint, Match
from games import registry
from games.engine.chance import Chance, seed_from
from tests.games.earthquake.positions import position as earthquake
from tests.games.suite.playouts import playout
from tests.games.suite.subjects import Case, subject_of
from tests.matches.playing import causes, move, seat_of, start
from tests.play.pages import HTMX, client_for, stamp, watching, without_what_always_differs, words

ONE_PLAY_FROM_WINNING = earthquake("4 wizard, elf", "7 goblin", scores=(84, 99))


@pytest.fixture(autouse=True)
def _seeded_bots(monkeypatch):
    monkeypatch.setattr(processes, "new_seed", lambda: seed_from("hints"))


@pytest.fixture
def match(mina, omar):
    return start(mina, omar, state=ONE_PLAY_FROM_WINNING)


def ask(match, user, **options):
    return client_for(user).post(f"/matches/{match.pk}/hint/", follow=True, **options).text


def page(match, user):
    return client_for(user).get(match.get_absolute_url()).text


def test_a_hint_names_a_winning_move_and_its_chance_and_plays_nothing(match, mina):
    html = ask(match, mina)
    assert "Hint: Play" in words(html)
    assert "over 99%" in words(html)
    assert html.count("data-hinted") == 1
    assert causes(match) == []
    move(match, seat_of(match, 0).hint.action)
    assert "data-hinted" not in page(match, mina)


def test_a_hint_gives_its_reason_to_the_asker_alone(match, mina, omar):
    reason = "Wins the match: it scores 16 points and reaches 100."
    assert reason not in page(match, mina)
    ask(match, mina)
    Hint.objects.update(action="set:wizard:4:0")
    assert reason in page(match, mina)
    assert reason not in page(match, omar)


def test_others_see_at_once_and_in_the_log_that_a_hint_was_used(match, mina, omar):
    for _tap in range(2):
        ask(match, mina)
    assert "has used 1 hint" in page(match, omar)
    move(match, "set:elf:1:0")
    move(match, "set:wizard:1:0")
    assert page(match, None).partition('id="log"')[2].count("mina used a hint.") == 1


def test_a_hint_is_logged_even_if_its_move_is_never_made(match, mina):
    ask(match, mina)
    move(match, "resign", seat=1)
    assert "mina used a hint." in page(match, None)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("game", registry.current(), ids=lambda game: game.slug)
@pytest.mark.parametrize("is_opponent", [True, False])
async def test_a_hint_tells_others_nothing_of_the_hand(game, is_opponent, mina, omar):
    moment = playout(Case(game, 2)).moments[0]
    players = (mina, omar) if moment.seat == 0 else (omar, mina)
    reader, viewer = (omar, 1 - moment.seat) if is_opponent else (None, None)

    async def seen(state):
        match = await sync_to_async(start)(*players, slug=game.slug, state=state)
        async with watching(match, reader) as socket:
            await socket.ping()
            await sync_to_async(ask)(match, mina)
            received = [await socket.update(), await sync_to_async(page)(match, reader)]
        assert all("has used 1 hint" in html for html in received)
        received = [without_what_always_differs(html, match) for html in received]
        await match.adelete()
        return received

    state = moment.position.state
    twin = subject_of(game).rearranged(state, viewer, Chance(seed_from("twin")))
    assert await seen(state) == await seen(twin)


def test_a_hint_knows_nothing_of_the_hidden_cards(mina, omar):
    def hint(theirs, draw):
        match = start(mina, omar, state=earthquake("4 wizard, 3 elf", theirs, draw=draw))
        hints.ask(match.pk, 0)
        return seat_of(match, 0).hint.action, seat_of(match, 0).hint.chance_of_winning

    assert hint("7 wizard", "7 goblin") == hint("7 goblin", "7 wizard")


def test_there_is_no_hint_out_of_turn_or_for_a_spectator(match, omar, ines):
    assert "when it is your move" in stamp(ask(match, omar, headers=HTMX), "refusal")
    assert client_for(ines).post(f"/matches/{match.pk}/hint/").status_code == 404
    assert [seat.hints_used for seat in match.seats.all()] == [0, 0]


def test_a_rated_match_has_no_hints(match, mina):
    Match.objects.update(is_rated=True)
    assert 'id="hint"' not in page(match, mina)
    with pytest.raises(Refused, match="rated"):
        hints.ask(match.pk, 0)
