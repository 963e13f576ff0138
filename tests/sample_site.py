"""A small site that belongs to Mina, and a way to try any route on it as any kind of visitor."""

import re
from copy import deepcopy

from django.contrib.auth.models import Group
from django.contrib.contenttypes.models import ContentType
from django.core.cache import cache
from django.db import connection, transaction
from django.test import Client
from django.urls import URLResolver, get_resolver

from cardgames.accounts.guests import link_of
from cardgames.accounts.models import Block, FriendLink, Friendship, Sanction, SignupLink, User
from cardgames.chat import send
from cardgames.chat.models import Line
from cardgames.clubs.models import Club, Membership
from cardgames.daily.models import Deal
from cardgames.decks import edit
from cardgames.decks.models import Deck
from cardgames.lobby.models import Invitation, Table, TableSeat
from cardgames.lobby.tables import invitations, lifecycle, seating
from cardgames.matches.models import Match, Seat
from cardgames.moderation.models import Announcement, HouseRules
from cardgames.moderation.reports import create
from cardgames.moderation.sanctions import appeals
from cardgames.notifications.mail import links
from cardgames.notifications.models import Delivery
from cardgames.ratings.models import Rating, RatingChange
from cardgames.realtime import nudges
from cardgames.tournaments.models import Entry, PairingSeat, Round, Ruling, Tournament
from games import registry
from tests import sample_club
from tests.conftest import PASSWORD
from tests.moderation.factories import DAY, impose, make_moderator
from tests.play.pages import client_for

VISITORS = ("stranger", "guest", "spectator", "player", "banned", "moderator")
SAID, DECK_NAME = "Said at the table", "A secret deck"


def all_routes(resolver=None, prefix=""):
    """Each as a path with its parameters in angle brackets: `/tables/<table_id>/`."""
    for entry in (resolver or get_resolver()).url_patterns:
        route = prefix + plain(entry.pattern)
        yield from all_routes(entry, route) if isinstance(entry, URLResolver) else [f"/{route}"]


def plain(pattern):
    text = re.sub(r"\(\?P(<\w+>)[^)]*\)", r"\1", str(pattern)).strip("^$")
    return re.sub(r"<\w+:", "<", text)


class World:
    """Mina hosts a by-link table and a match. The player sits at both, as the banned one did.

    The same three are in her club, and have entered its running tournament and her open one.
    """

    def __init__(self):
        names = ("mina", "player", "banned", "spectator", "invited")
        self.mina, player, banned, spectator, invited = (
            User.objects.create_user(name, password=PASSWORD) for name in names
        )
        guest, moderator = (
            User.objects.create_user("visitor", is_guest=True),
            make_moderator("milo"),
        )
        moderator.set_password(PASSWORD)
        moderator.save()
        self.table, started = (self._gather(player, banned) for _ in range(2))
        self.match = lifecycle.start(started.pk, self.mina)
        invitations.keep_seat(self.table, invited.pk)
        self.line = send.say(started.room_id, self.mina, SAID)
        self.deck = edit.create(self.mina, "solarcards", DECK_NAME, ["pluto"])
        self.club = sample_club.club_of(self.mina, player, banned, invited)
        self.tournament = sample_club.running_tournament(
            self.club, self.mina, player, banned, invited
        )
        self.open_tournament = sample_club.open_tournament(self.mina, player, banned)
        self.warning = impose(moderator, self.mina, "warning")
        impose(moderator, banned, "ban", DAY)
        people = (None, guest, spectator, player, banned, moderator)
        self.cookies = {v: client_for(p).cookies for v, p in zip(VISITORS, people, strict=True)}
        self.values = self._values(player)
        self.rows = self._rows(player, invited)
        self._client = Client()
        self._before = [(rows, contents(rows)) for rows in self._holdings()]

    def path(self, route):
        def fill(found):
            fitting = (v for k, v in self.values.items() if route[: found.end()].endswith(k))
            model = ".".join(route.split("/")[2:4])
            return str(self.rows.get(model, 1) if found[0] == "<object_id>" else next(fitting))

        return re.sub(r"<\w+>", fill, route)

    def client(self, visitor):
        self._client.cookies = deepcopy(self.cookies[visitor])
        return self._client

    def attempt(self, visitor, method, route):
        """The response, and whether it changed what is Mina's. Nothing that it did is kept."""
        cache.clear()
        writes = []

        def note_write(execute, sql, *rest):
            if not sql.startswith("SELECT"):
                writes.append(sql)
            return execute(sql, *rest)

        with transaction.atomic():
            with connection.execute_wrapper(note_write):
                response = getattr(self.client(visitor), method)(self.path(route))
            is_changed = any(
                contents(rows) != before
                for rows, before in self._before
                if any(rows.model._meta.db_table in sql for sql in writes)
            )
            transaction.set_rollback(True)
        return response, is_changed

    def _holdings(self):
        mina, table = self.mina, self.table
        return (
            User.objects.filter(pk=mina.pk),
            Table.objects.filter(pk=table.pk),
            TableSeat.objects.filter(table=table).exclude(user__username="player"),
            Invitation.objects.all(),
            Match.objects.filter(pk=self.match.pk),
            Seat.objects.filter(user=mina),
            Deck.objects.filter(owner=mina),
            Line.objects.all(),
            Sanction.objects.all(),
            Club.objects.filter(pk=self.club.pk),
            Membership.objects.filter(club=self.club).exclude(user__username="player"),
            Tournament.objects.filter(organiser=mina),
            Entry.objects.exclude(user__username="player"),
            Round.objects.all(),
            PairingSeat.objects.filter(entry__user=mina),
            Ruling.objects.all(),
        )

    def _gather(self, *others):
        table = lifecycle.open_table(self.mina, registry.get("earthquake"), most_seats=5)
        for other in others:
            seating.sit(table.pk, other, table.token)
        return table

    def _values(self, player):
        """By what a route ends with, up to the parameter. The first that fits is taken."""
        other_guest = User.objects.create_user("elsewhere", is_guest=True)
        return {
            "/decks/<slug>": "solarcards",
            "<slug>": "earthquake",
            "<deck_id>": self.deck.pk,
            "<table_id>": self.table.pk,
            "<seat_id>": self.table.seats.get(user=self.mina).pk,
            "<invitation_id>": self.table.invitations.get().pk,
            "<match_id>": self.match.pk,
            "<club_id>": self.club.pk,
            "<membership_id>": self.club.memberships.get(user__username="invited").pk,
            "<tournament_id>": self.tournament.pk,
            "<entry_id>": self.tournament.entries.get(user__username="invited").pk,
            "<pairing_id>": self.tournament.rulings.get().pairing_id,
            "<move>": 1,
            "<room_id>": self.line.room_id,
            "<number>": self.line.number,
            "<line_id>": self.line.pk,
            "<sanction_id>": self.warning.pk,
            "/act/<name>": "cancel",
            "<name>": "mina",
            "<pk>": self.mina.pk,
            "<user_id>": self.mina.pk,
            "/clubs/join/<token>": self.club.token,
            "/tournaments/join/<token>": self.open_tournament.token,
            "/join/<token>": self.table.token,
            "/friends/add/<token>": FriendLink.objects.create(user=self.mina).token,
            "/signup/<token>": SignupLink.objects.create(note="Club").token,
            "/guest/<token>": link_of(other_guest).token,
            "/confirm/<token>": links.path_for(links.CONFIRM, player).split("/")[-2],
            "/unsubscribe/<token>": links.path_for(links.UNSUBSCRIBE, player).split("/")[-2],
            "<uidb36>": "1",
            "<key>": "guessed",
            "<mark>": 1,
            "<topics>": nudges.socket_path("any-topic").split("/")[-2],
            "<content_type_id>": ContentType.objects.get_for_model(Match).pk,
            "<app_label>": "moderation",
            "<url>": "nothing/",
        }

    def _rows(self, player, other):
        """One for each of the admin's lists."""
        rows = (
            *(self.mina, self.table, self.match, self.line, self.deck, self.warning),
            *(self.club, self.tournament),
            self.match.moves.get(),
            self.warning.imposed_by.logentry_set.first(),
            create.report_line(player, self.line, "spam"),
            appeals.appeal(self.warning, "Unfair"),
            HouseRules.objects.create(pk=1),
            Announcement.objects.create(text="Back soon"),
            Delivery.objects.create(user=other, way="mail"),
            Friendship.objects.create(asker=other, asked=self.mina),
            Block.objects.create(blocker=other, blocked=User.objects.get(username="elsewhere")),
            Rating.objects.create(user=other, slug="earthquake"),
            RatingChange.objects.create(user=other, number=1, place=1, before=1500, after=1538),
            Deal.objects.create(
                day="2020-01-01", slug="earthquake", version=1, setup={}, is_sealed=False
            ),
            SignupLink.objects.get(),
            Group.objects.get(),
        )
        return {row._meta.label_lower: row.pk for row in rows} | {
            "r.<content_type_id>": self.match.pk
        }


def contents(rows):
    """Less the bookkeeping that anyone's act at a table or in a tournament changes."""
    bookkeeping = dict.fromkeys(("touched_at", "revision", "due_at"))
    return [row | bookkeeping for row in rows.order_by("pk").values()]


def outcome(response):
    """One word for a response, as the table in `test_routes.py` has them."""
    target = response.get("Location", "")
    if re.match("/(accounts|admin)/login/", target):
        return "login"
    if target == "/standing/":
        return "ban"
    status = response.status_code
    return {200: "ok", 204: "ok", 302: "on", 405: "-"}.get(status, str(status))
