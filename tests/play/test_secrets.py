"""Two matches that differ only in what a reader cannot see must reach that reader the same."""

from itertools import islice

import pytest
from asgiref.sync import sync_to_async

from cardgames.accounts.models import User
from cardgames.matches.models import Match, Seat
from cardgames.matches.updates import Entry, SeatStatus, Update
from cardgames.play.page import playback
from cardgames.play.page.rendering import draw_playback, draw_update
from cardgames.play.page.roster import Roster
from cardgames.play.page.scene import Scene
from games import registry
from games.engine import referee
from games.engine.chance import Chance, seed_from
from games.engine.contract import known_to
from games.engine.presenter.interface import Reader
from tests.games.earthquake.positions import position as earthquake
from tests.games.suite.playouts import playout
from tests.games.suite.subjects import Case, label_of, subject_of
from tests.games.suite.twins import twins
from tests.matches import playing
from tests.play.pages import HTMX, client_for, watching, without_what_always_differs

SEAT_COUNTS = [
    Case(game, seats)
    for game in registry.GAMES
    for seats in range(game.min_seats, game.max_seats + 1)
]
MOST_TWINS = 60


def scene_of(game, position, viewer, events):
    seats = tuple(Seat(number=number, user=User(pk=number + 1)) for number in range(position.seats))
    reader = Reader(viewer, tuple(f"Player {seat.number}" for seat in seats))
    match = Match(id="id", slug=game.slug, version=game.version)
    roster = Roster(match, seats, None if viewer is None else seats[viewer], reader)
    entry = Entry(position.number, known_to(viewer, events))
    statuses = (SeatStatus(False, None, 0),) * position.seats
    update = Update(referee.sight(game, position, viewer), (entry,), 0, statuses)
    return Scene(roster, update, position.number, frozenset())


def drawn(game, position, viewer, events):
    return draw_update(scene_of(game, position, viewer, events))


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


def twin_moves(case):
    """One move, made from each of two twins, where the viewer cannot tell the results apart."""
    game, seed = case.game, playout(case).seed
    for pair in twins(case):
        seat, action = pair.moment.seat, pair.moment.action
        if not action or action not in referee.sight(game, pair.twin, seat).actions:
            continue
        befores = pair.position, pair.twin
        moves = [(each, *referee.play(game, each, seed, seat, action.key)) for each in befores]
        one, other = (
            (referee.sight(game, after, pair.viewer), known_to(pair.viewer, events))
            for _before, after, events in moves
        )
        if one == other and not one[0].ending and pair.twin != pair.position:
            yield pair.viewer, moves


@pytest.mark.parametrize("game", registry.GAMES, ids=label_of)
def test_the_recap_its_playback_and_the_chips_tell_nothing_of_unseen_cards(
    game, monkeypatch, clock
):
    def recapped(viewer, before, after, events):
        monkeypatch.setattr(playback, "recent_positions", lambda match, first: {first: before})
        scene = scene_of(game, after, viewer, events)
        return draw_update(scene) + draw_playback(scene)

    seen = []
    for viewer, (real, twin) in twin_moves(Case(game, 3)):
        seen.append(recapped(viewer, *real))
        assert seen[-1] == recapped(viewer, *twin)
    seen = "".join(seen)
    assert 'id="recap-rows"' in seen
    if game.staging:
        assert all(part in seen for part in ('class="chip"', "data-face", '<div class="board">'))


@pytest.mark.parametrize("name", ["omar", "ines"])
def test_a_stored_recap_tells_nothing_of_anothers_hand_or_draws(
    name, mina, omar, ines, monkeypatch, clock
):
    reader = User.objects.get(username=name)

    def recapped(hand, draw):
        state = earthquake(f"2 wizard, {hand}", "7 soldier", draw=draw)
        match = playing.start(mina, omar, state=state)
        monkeypatch.setattr(match.game.rules, "start", lambda setup, chance: (state, ()))
        for _play in range(2):
            playing.move(match, "set:wizard:1:0")
        seen, own = received(match, reader), received(match, mina)
        match.delete()
        return seen, own

    one, own = recapped("5 elf", "clone, elf, goblin")
    other, own_twin = recapped("3 goblin, 2 prosper", "2 skeleton, clone")
    assert one[-1].count("data-staged-move") == 2
    assert one == other
    assert own != own_twin


def received(match, user):
    client, address = client_for(user), match.get_absolute_url()
    refused = client.post(f"{address}moves/", {"decision": 99999, "action": "draw"})
    responses = [client.get(address), client.get(address, headers=HTMX), refused]
    responses += [client.get(f"{address}{part}/", headers=HTMX) for part in ("log", "recap")]
    return [without_what_always_differs(response.text, match) for response in responses]


@pytest.mark.parametrize("game", registry.GAMES, ids=label_of)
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
