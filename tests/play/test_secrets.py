"""Two matches that differ only in what a reader cannot see must reach that reader the same."""

from itertools import islice

import pytest
from asgiref.sync import sync_to_async

from cardgames.accounts.models import User
from cardgames.matches.models import Match, Seat
from cardgames.matches.updates import Entry, SeatStatus, Update
from cardgames.play.page.rendering import draw_update
from cardgames.play.page.roster import Roster
from cardgames.play.page.scene import Scene
from games import registry
from games.engine import referee
from games.engine.chance import Chance, seed_from
from games.engine.contract import known_to
from games.engine.presenter import Reader
from tests.games.earthquake.positions import position as earthquake
from tests.games.suite.playouts import playout
from tests.games.suite.subjects import Case, subject_of
from tests.games.suite.twins import twins
from tests.matches import playing
from tests.play.pages import HTMX, client_for, watching, without_what_always_differs

SEAT_COUNTS = [
    Case(game, seats)
    for game in registry.GAMES
    for seats in range(game.min_seats, game.max_seats + 1)
]
MOST_TWINS = 60


def drawn(game, position, viewer, events):
    seats = tuple(Seat(number=number, user=User(pk=number + 1)) for number in range(position.seats))
    reader = Reader(viewer, tuple(f"Player {seat.number}" for seat in seats))
    match = Match(id="id", slug=game.slug, version=game.version)
    roster = Roster(match, seats, None if viewer is None else seats[viewer], reader)
    entry = Entry(position.number, known_to(viewer, events))
    statuses = (SeatStatus(False, None, 0),) * position.seats
    update = Update(referee.sight(game, position, viewer), (entry,), 0, statuses)
    return draw_update(Scene(roster, update, position.number, frozenset()))


@pytest.mark.parametrize("case", SEAT_COUNTS, ids=str)
def test_rearranging_unseen_cards_changes_no_html(case, clock):
    pairs = [pair for pair in twins(case) if not referee.ending(case.game, pair.position)]
    differing = [pair for pair in pairs if pair.twin != pair.position]
    assert differing
    for pair in islice(differing, 0, None, len(differing) // MOST_TWINS + 1):
        real, twin = (
            drawn(case.game, position, pair.viewer, pair.moment.events)
            for position in (pair.position, pair.twin)
        )
        assert real == twin


def received(match, user):
    client, address = client_for(user), match.get_absolute_url()
    refused = client.post(f"{address}moves/", {"decision": 99999, "action": "draw"})
    responses = [client.get(address), client.get(address, headers=HTMX), refused]
    responses.append(client.get(f"{address}log/", headers=HTMX))
    return [without_what_always_differs(response.text, match) for response in responses]


@pytest.mark.parametrize("game", registry.GAMES, ids=lambda game: game.slug)
@pytest.mark.parametrize("viewer", [1, None])
def test_pages_and_fragments_tell_nothing_of_anothers_hand_or_the_deck(
    game, viewer, mina, omar, clock
):
    state = playout(Case(game, 2)).moments[9].position.state
    twin = subject_of(game).rearranged(state, viewer, Chance(seed_from("twin")))
    one, other = (
        playing.start(mina, omar, slug=game.slug, version=game.version, state=each)
        for each in (state, twin)
    )
    reader = omar if viewer else None
    assert received(one, reader) == received(other, reader)
    assert received(one, mina) != received(other, mina)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("name", ["omar", "ines"])
async def test_socket_frames_tell_nothing_of_anothers_hand_or_draws(name, mina, omar, ines):
    reader = await User.objects.aget(username=name)

    async def frames(hand, draw):
        state = earthquake(f"2 wizard, {hand}", "7 soldier", draw=draw)
        match = await sync_to_async(playing.start)(mina, omar, state=state)
        async with watching(match, reader) as socket:
            seen = [socket.first]
            await socket.ping()
            for _play in range(2):
                await sync_to_async(playing.move)(match, "set:wizard:1:0")
                seen.append(await socket.update())
        seen = [without_what_always_differs(frame, match) for frame in seen]
        await match.adelete()
        return seen

    assert await frames("5 elf", "clone, elf, goblin") == await frames(
        "3 goblin, 2 prosper", "2 skeleton, clone"
    )
