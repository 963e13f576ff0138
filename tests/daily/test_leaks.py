"""Tries every route on a sealed try, as its player, as a superuser who is their friend and has
played the deal, and as a stranger."""

import re
from html import unescape

import pytest
from asgiref.sync import sync_to_async

from cardgames.accounts.models import User
from cardgames.daily import closing
from cardgames.daily.models import Deal
from cardgames.matches.history.narration import narrate
from cardgames.matches.history.positions import events_of, setup_of
from cardgames.matches.models import Match
from cardgames.play.page.roster import load_roster
from games.engine.contract import known_to
from games.engine.presenter.interface import Reader
from games.engine.text.bidi import plain
from tests.daily.tries import begin, on_tuesday, play, resign
from tests.matches import playing
from tests.members.factories import befriend
from tests.play.pages import HTMX, client_for, socket_to, watching
from tests.reviews.reviewing import made_up_review
from tests.sample_site import World, all_routes

SLUG = "solarcards"
ASKING_FOR_MORE = ("?view=all&move=9", "?view=1&move=9", "?seat=1&all", "?after=0")


class SealedWorld(World):
    """Every route's match is the player's try, which they have played for a while."""

    def __init__(self, monkeypatch):
        super().__init__()
        self.player, friend = User.objects.get(username="player"), self.warning.imposed_by
        User.objects.filter(pk=friend.pk).update(is_superuser=True)
        friend.refresh_from_db()
        befriend(self.player, friend)
        self.cookies["friend"] = client_for(friend).cookies
        resign(begin(friend, SLUG))
        self.attempt_match = match = play(begin(self.player, SLUG), moves=10)
        self.values |= {"<match_id>": match.pk, "<slug>": SLUG, "<name>": "player", "<move>": 1}
        self.rows |= {
            "daily.deal": Deal.objects.get(slug=SLUG).pk,
            "matches.match": match.pk,
            "matches.move": match.moves.get(number=1).pk,
        }
        self._seats_drawn, board = set(), match.game.presenter.board

        def noting_seat(view, *rest):
            self._seats_drawn.add(view.seat)
            return board(view, *rest)

        monkeypatch.setattr(match.game.presenter, "board", noting_seat)

    def end_and_review(self):
        """From then on, a route's move is one of the bot's mistakes."""
        review = made_up_review(resign(self.attempt_match))
        self.values["<move>"] = review.of_seat(1).mistakes[0].move

    def secrets_from(self, visitor):
        """A pattern for each kind of secret."""
        match = self.attempt_match
        names = load_roster(match.pk, self.player.pk).reader.names
        events = [event for _number, events in events_of(match) for event in events]
        own_seat = 0 if visitor == "player" else None

        def told(seat):
            return set(narrate(match.game, known_to(seat, events), Reader(own_seat, names)))

        bots_actions = match.moves.filter(seat=1).values_list("action", flat=True)
        secrets = {
            "the seed": match.seed,
            "the bot's deck": r"\W+".join(setup_of(match).decks[1]),
            "the bot's events": any_of(told(1) - told(0)),
            "the bot's actions": any_of(f'"{key}"' for key in bots_actions if ":" in key),
            "the snapshot": '"resigned":',
        }
        if visitor != "player":
            secrets["the log"] = any_of(line for line in told(None) if names[0] in line)
        return secrets

    def leaks(self, visitor, routes):
        found, secrets, client = set(), self.secrets_from(visitor), self.client(visitor)
        for route in routes:
            self._seats_drawn.clear()
            path = self.path(route)
            answers = [self.attempt(visitor, "get", route)[0]]
            if "<match_id>" in route:
                answers += [self.attempt(visitor, "post", route)[0], client.get(path, headers=HTMX)]
            if "<match_id>" in route and answers[0].status_code != 404:
                answers += [client.get(path + query) for query in ASKING_FOR_MORE]
            shown = plain(unescape(" ".join(answer.text for answer in answers)))
            found |= {(route, kind) for kind, secret in secrets.items() if re.search(secret, shown)}
            if 1 in self._seats_drawn:
                found.add((route, "the bot's hand"))
            if visitor != "player" and route.startswith("/matches/<"):
                found |= {(route, "a page") for a in answers if a.status_code == 200 and a.content}
        return found


def any_of(texts):
    patterns = [re.escape(plain(text)) for text in texts]
    assert patterns
    return "|".join(patterns)


@pytest.fixture
def world(db, monkeypatch):
    return SealedWorld(monkeypatch)


def test_a_sealed_try_leaks_by_no_route_and_the_check_can_fail(world, clock):
    routes = [*all_routes(), "/admin/matches/move/?q=player", "/admin/matches/match/?q=player"]
    site = [route for route in routes if not route.startswith("/admin/")]
    of_a_match = [route for route in routes if "<match_id>" in route or "/matches/" in route]
    assert world.leaks("friend", of_a_match) == set()
    world.end_and_review()
    assert world.leaks("player", site) == set()
    assert world.leaks("friend", routes) == set()
    assert world.leaks("stranger", [*of_a_match, "/daily/"]) == set()

    clock.move_to(on_tuesday(0))
    closing.run()
    match, replay, record = (f"/matches/<match_id>/{page}" for page in ("", "replay/", "record/"))
    download, admin = "/settings/data/", "/admin/matches/match/<object_id>/change/"
    mistake = "/matches/<match_id>/review/<move>/"
    assert world.leaks("player", [match, replay, record, download, mistake]) >= {
        (mistake, "the bot's hand"),
        (match, "the seed"),
        (replay, "the bot's hand"),
        (replay, "the bot's events"),
        (record, "the bot's actions"),
        (record, "the bot's deck"),
        (download, "the seed"),
    }
    assert world.leaks("friend", [match, admin]) >= {
        (match, "a page"),
        (admin, "the seed"),
        (admin, "the log"),
    }


def test_no_list_or_search_finds_a_sealed_try_for_others(mina, omar):
    match = resign(play(begin(mina), moves=4))
    root = client_for(User.objects.create_superuser("root"))
    for query in ("", "mina", match.pk, "resign"):
        assert not root.get("/admin/matches/move/", {"q": query}).context["cl"].result_count
    for model in ("daily/deal", "matches/match"):
        assert not root.get(f"/admin/{model}/", {"q": match.seed}).context["cl"].result_count
        assert root.get(f"/admin/{model}/", {"seed__startswith": "a"}).status_code == 400
    assert not client_for(omar).get("/players/mina/history/").context["history_rows"]
    assert client_for(mina).get("/players/mina/history/").context["history_rows"]


def test_its_player_gets_the_replay_and_the_review_but_no_rematch(mina):
    match, client = resign(play(begin(mina), moves=4)), client_for(mina)
    replay = client.get(f"{match.get_absolute_url()}replay/")
    assert [each.key for each in replay.context["viewpoints"]] == ["0"]
    assert client.get(f"{match.get_absolute_url()}review/").status_code == 200
    client.post(f"{match.get_absolute_url()}rematch/", {"bot": "hard"})
    assert Match.objects.count() == 1


def test_a_rematch_comes_with_the_lifting_of_the_seal(mina, clock):
    match, client = resign(begin(mina)), client_for(mina)
    assert "/rematch/" not in client.get(match.get_absolute_url()).text
    clock.move_to(on_tuesday(0))
    closing.run()
    assert client.post(f"{match.get_absolute_url()}rematch/", follow=True).status_code == 200
    assert Match.objects.filter(is_sealed=False).count() == 2


@pytest.mark.django_db(transaction=True)
async def test_only_its_player_has_a_socket_and_its_last_update_has_no_seed(mina, omar):
    match = await sync_to_async(begin)(mina)
    for outsider in (omar, None):
        client = await sync_to_async(client_for)(outsider)
        assert not (await socket_to(f"/matches/{match.pk}/socket/", client).connect(20))[0]
    async with watching(match, mina) as socket:
        await sync_to_async(playing.move)(match, "resign", 0)
        ending = await socket.update()
    assert 'id="daily-result"' in ending
    assert match.seed not in socket.first + ending
