"""Mina's site with one of everything, which can grow until it has many."""

from itertools import count, pairwise

from django.utils import timezone

from cardgames.accounts.models import Block, Friendship, User
from cardgames.chat.models import Line, Member, Room
from cardgames.decks import edit
from cardgames.decks.models import Deck
from cardgames.lobby.models import Table, TableSeat
from cardgames.lobby.tables import lifecycle, seating
from cardgames.matches.models import Match, Move, Seat
from cardgames.members import friend_requests
from cardgames.moderation.reports import create
from cardgames.moderation.sanctions import appeals, impose_and_lift
from cardgames.notifications import inbox
from cardgames.notifications.models import Delivery, Notice
from cardgames.ratings.models import Rating, RatingChange
from games import registry
from tests import sample_club
from tests.daily import tries
from tests.matches.playing import finish_turn, move
from tests.moderation.factories import impose
from tests.play.pages import client_for
from tests.reviews.reviewing import made_up_review
from tests.sample_site import World

GAME = registry.get("earthquake")
MATCH = {"slug": GAME.slug, "version": GAME.version, "setup": {}}


class GrowingWorld(World):
    """`about` names the things that a route's parameters can stand for, besides the usual."""

    def __init__(self):
        super().__init__()
        self._numbers = count()
        self._usual = self.values
        self.moderator = self.warning.imposed_by
        self.cookies["mina"] = client_for(self.mina).cookies
        for visitor in self.cookies:
            # A login's first request of the day renews it.
            self.client(visitor).get("/house-rules/")
        impose_and_lift.acknowledge(self.warning)
        self._try = tries.resign(tries.begin(self.mina))
        Match.objects.filter(pk=self.match.pk).update(occasion=Match.Occasion.TOURNAMENT)
        self.tournament.rounds.get().pairings.filter(outcome="").update(match=self.match)
        self._add_a_friend(moves=2, lines=1)

    def grow(self):
        """Past the end of every short list, and of a page of chat."""
        for _ in range(6):
            self._add_a_friend(moves=2, lines=1)
        self._add_a_friend(moves=40, lines=60)

    def age(self, people):
        """Adds strangers, each with what a visit leaves behind, as years of them would."""
        users = User.objects.bulk_create(User(username=self._name()) for _ in range(people))
        pairs = list(pairwise(users))
        # Nobody ends a match against a bot that they have walked away from.
        seated = [(pair, Match(ended=ended, **MATCH)) for pair in pairs for ended in ("played", "")]
        rows = [row for pair, match in seated for row in _left_by(match, *pair)]
        rows += [row for pair in pairs for row in _left_by_friends(*pair)]
        for model in dict.fromkeys(map(type, rows)):
            model.objects.bulk_create(row for row in rows if type(row) is model)

    def turn_to(self, thing):
        self.values = self._usual | self.about["-"] | self.about.get(thing, {})
        if thing == "unread":
            self.mina.notices.update(is_read=False)

    def _add_a_friend(self, moves, lines):
        mina, friend, other = self.mina, self._newcomer(), self._newcomer()
        friend_requests.follow_link(friend, mina)
        friend_requests.ask(other, mina)
        friend_requests.ask(mina, self._newcomer())
        Block.objects.create(blocker=mina, blocked=self._newcomer())
        edit.create(mina, "solarcards", "Rocks", ["io"])
        tries.scored(friend, margin=moves)
        self._add_to_the_club(friend, other)
        running = self._play(mina, friend, moves)
        finished = self._play(mina, friend, moves, is_rated=True, club=self.club)
        finish_turn(finished.match)
        finish_turn(finished.match)
        move(finished.match, "resign", seat=1)
        mistake = made_up_review(finished.match).of_seat(0).mistakes[0]
        self._play(friend, other, moves=2, is_public=True, club=self.club)
        lifecycle.open_table(friend, GAME, most_seats=3, friends=[mina])
        lifecycle.open_table(other, GAME, most_seats=3, is_public=True, club=self.club)
        waiting = lifecycle.open_table(mina, GAME, most_seats=4, clock="1d", friends=[friend])
        seating.sit(waiting.pk, other, waiting.token)
        for table, author in ((waiting, other), (finished, friend), (running, friend)):
            line = self._talk(table, author, lines)
        create.report_player(other, friend, "name", "offensive")
        appeals.appeal(impose(self.moderator, other, "warning"), "Unfair")
        Delivery.objects.create(user=other, way="mail", status="failed")
        inbox.read(mina)
        self.about = {
            "-": {
                "<table_id>": waiting.pk,
                "/join/<token>": waiting.token,
                "<match_id>": running.match_id,
                "<room_id>": line.room_id,
                "<number>": line.number,
                "<place>": f"last={lines - 1}&checksum={sum(range(lines))}",
            },
            "finished": {"<match_id>": finished.match_id, "<move>": mistake.move},
            "try": {"<match_id>": self._try.pk},
            "friend": {"<name>": friend.username},
            "decks": {"<slug>": "solarcards"},
            "open": {"<tournament_id>": self.open_tournament.pk},
            "ended": {"<tournament_id>": self._ended.pk},
            "paired": {"<match_id>": self.match.pk},
        }

    def _add_to_the_club(self, friend, other):
        """Mina also gains another club, and a tournament that she has won."""
        sample_club.add_members(self.club, friend, other)
        sample_club.club_of(friend, self.mina)
        sample_club.enter(self.open_tournament, friend, other)
        sample_club.add_table(self.tournament, friend, other)
        self._ended = sample_club.ended_tournament(self.club, self.mina, friend, other)

    def _name(self):
        return f"person-{next(self._numbers)}"

    def _newcomer(self):
        return User.objects.create_user(self._name())

    def _play(self, host, guest, moves, **terms):
        table = lifecycle.open_table(host, GAME, most_seats=2, clock="1d", **terms)
        seating.sit(table.pk, guest, table.token)
        table.refresh_from_db()
        for _ in range(moves):
            move(table.match)
        return table

    def _talk(self, table, author, lines):
        """Faster than anyone is allowed to. Returns the last line."""
        Room.objects.filter(pk=table.room_id).update(last_number=lines)
        said = (Line(room=table.room, author=author, number=n + 1, text="la") for n in range(lines))
        return Line.objects.bulk_create(said)[-1]


def _left_by(match, host, guest):
    room = Room()
    table = Table(slug=match.slug, host=host, most_seats=2, match=match, room=room)
    table.status = Table.Status.STARTED
    yield from (match, room, table, Move(match=match, number=0))
    for number, user in enumerate((host, guest)):
        yield Seat(match=match, number=number, user=user, place=1 if match.ended else None)
        yield TableSeat(table=table, user=user)
        yield Member(room=room, user=user)
        yield Line(room=room, number=number, author=user)
        yield Notice(user=user, subject_id=match.pk)


def _left_by_friends(one, other):
    yield Friendship(asker=one, asked=other, accepted_at=timezone.now())
    yield Block(blocker=one, blocked=other)
    yield from sample_club.left_by(one, other)
    yield Deck(owner=one, slug="solarcards")
    yield Rating(user=one, slug=GAME.slug, points=1000 - one.pk, played=1 + one.pk % 2 * 10)
    yield RatingChange(user=one, slug=GAME.slug, number=1, place=2, before=1500, after=1000)
