import json
from dataclasses import replace
from types import SimpleNamespace

import pytest
from asgiref.sync import sync_to_async
from django.utils import timezone

from cardgames.matches.history import positions
from cardgames.matches.locked_match import lock_damaged_match
from cardgames.matches.models import Match
from cardgames.matches.timing.clocks import Clock
from cardgames.members import vacations
from cardgames.members.personal_data import deletion
from games import earthquake, registry
from games.earthquake.rules import cards, interface
from games.earthquake.rules import setup as setups
from tests.matches.playing import causes, move, play_to_the_end, position, start, wait
from tests.matches.staffing import act, make_staff, page, told
from tests.play.pages import HTMX, PATIENCE_SECONDS, client_for, socket_to


def change(**fields):
    return lambda match: Match.objects.filter(pk=match.pk).update(**fields)


def without_snapshot(damage):
    return lambda match: (change(snapshot="{")(match), damage(match))


def drop_the_hands(match):
    snapshot = json.loads(match.snapshot)
    snapshot["state"] = {k: [] if isinstance(v, list) else v for k, v in snapshot["state"].items()}
    change(snapshot=json.dumps(snapshot))(match)


def misname_a_seat(match):
    match.moves.filter(number=match.last_move).update(events='[{"type":"Resigned","seat":9}]')


REPAIRABLE = {
    "unreadable snapshot": change(snapshot="{"),
    "well-formed wrong snapshot": drop_the_hands,
    "unreadable events": lambda match: match.moves.update(events="[{"),
    "well-formed wrong events": misname_a_seat,
}
BEYOND_REPAIR = {
    "illegal move": without_snapshot(lambda m: m.moves.filter(number=2).update(action="secret")),
    "missing move": without_snapshot(lambda m: m.moves.filter(number=2).delete()),
    "set-up": change(snapshot="", setup={"seats": "secret"}),
    "seed": change(snapshot="", seed="secret"),
    "unknown version": change(version=99),
    "unknown game": change(slug="gone"),
}
EVERY_KIND = REPAIRABLE | BEYOND_REPAIR


def each(kinds):
    return pytest.mark.parametrize("damage", kinds.values(), ids=list(kinds))


@pytest.fixture
def staff(db):
    return make_staff()


@pytest.fixture
def match(clock, mina, omar):
    match = start(mina, omar, clock=Clock.ONE_DAY)
    for _ in range(3):
        move(match)
    return match


def open_every_page(match, player, staff):
    """Returns the words of them all."""
    own = ("/", "/players/omar/", "/inbox/", "/settings/data/", match.get_absolute_url())
    admin = [f"/admin/matches/{end}" for end in ("match/", "move/", f"match/{match.pk}/change/")]
    return " ".join([page(player, each) for each in own] + [page(staff, each) for each in admin])


@each(EVERY_KIND)
def test_damage_breaks_no_page_or_timer_and_can_be_cancelled(
    match, damage, mina, omar, staff, clock
):
    damage(match)
    sound = start(mina, omar, clock=Clock.ONE_DAY)
    assert "secret" not in open_every_page(match, mina, staff)
    wait(clock, hours=25)
    assert "timeout" in causes(sound)
    vacations.begin(mina.pk, 1)
    act(staff, match, "cancel", reason="It broke")
    assert match.ended == "cancelled"
    assert not match.seats.filter(to_move=True)
    assert "It broke" in page(mina, match.get_absolute_url())
    assert any("It broke" in text for text in told(mina))
    assert "It broke" in open_every_page(match, mina, staff)
    assert client_for(mina).post(f"/matches/{match.pk}/rematch/").status_code == 302


@each(REPAIRABLE)
def test_rebuilding_restores_what_was_stored(match, damage, staff):
    snapshot, moves = match.snapshot, list(match.moves.order_by("number").values())
    damage(match)
    assert "Rebuilt the match" in act(staff, match, "rebuild")
    assert (match.snapshot, list(match.moves.order_by("number").values())) == (snapshot, moves)


@each(BEYOND_REPAIR)
def test_what_cannot_be_rebuilt_is_explained_and_refuses_moves(match, damage, staff, mina):
    damage(match)
    answer = act(staff, match, "rebuild")
    assert "Rebuilt the match" not in answer
    assert "damaged" in answer or "does not have version" in answer
    url, client = match.get_absolute_url(), client_for(mina)
    assert "This match cannot be shown" in page(mina, url)
    assert client.get(url, headers=HTMX).status_code == 409
    assert client.post(f"{url}moves/", {"decision": 0, "action": "resign"}).status_code == 409


def test_the_plain_page_reloads_only_once_the_match_is_mended(match, staff, mina):
    def reloads():
        asking = HTMX | {"HX-Trigger": "damaged"}
        return "HX-Refresh" in client_for(mina).get(match.get_absolute_url(), headers=asking)

    drop_the_hands(match)
    assert not reloads()
    act(staff, match, "rebuild")
    assert reloads()


def test_someone_who_left_a_damaged_match_is_resigned_when_it_is_rebuilt(match, staff, mina):
    change(version=99)(match)
    deletion.delete_account(mina)
    change(version=1)(match)
    act(staff, match, "rebuild")
    assert (match.ended, position(match).resigned) == ("resigned", (0,))


@pytest.mark.django_db(transaction=True)
async def test_the_socket_of_a_damaged_match_closes(mina, omar):
    match = await sync_to_async(start)(mina, omar)
    await sync_to_async(change(version=99))(match)
    socket = socket_to(f"/matches/{match.pk}/socket/", await sync_to_async(client_for)(mina))
    await socket.connect(PATIENCE_SECONDS)
    assert await socket.closing_code() is None
    await socket.send_to("ping")
    await socket.disconnect(timeout=PATIENCE_SECONDS)


def start_with_clones_as_prospers(setup, chance):
    with pytest.MonkeyPatch.context() as patch:
        deck = tuple(cards.PROSPER if card == cards.CLONE else card for card in cards.DECK)
        patch.setattr(setups, "DECK", deck)
        return interface.start(setup, chance)


def test_a_match_keeps_its_version_when_a_card_changes(mina, omar, staff, monkeypatch):
    old = start(mina, omar)
    move(old)
    changed = SimpleNamespace(**vars(interface) | {"start": start_with_clones_as_prospers})
    second = replace(earthquake.GAME, version=2, rules=changed)
    monkeypatch.setattr(registry, "GAMES", (*registry.GAMES, second))
    client_for(mina).post("/games/earthquake/play/")
    new = Match.objects.exclude(pk=old.pk).get()
    assert (old.version, new.version) == (1, 2)
    assert '"clone"' in old.snapshot
    assert '"clone"' not in new.snapshot
    play_to_the_end(old)
    assert positions.replayed_position(old) == position(old)
    assert "Rematch" in page(mina, old.get_absolute_url())


def test_saving_a_damaged_match_keeps_a_claim_that_was_made_meanwhile(mina, omar):
    match, until = start(mina, omar), timezone.now()
    with lock_damaged_match(match.pk) as damaged:
        match.seats.update(claimed_until=until)
        damaged.hand_over(damaged.seats[0], "normal")
    assert list(match.seats.values_list("bot", "claimed_until")) == [("normal", until), ("", until)]
