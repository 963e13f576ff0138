"""Acts that lock several rows, against each other. Only PostgreSQL can deadlock."""

import random
from functools import partial
from itertools import combinations

import pytest
from django.db import connection
from django.db.models import QuerySet

from cardgames.accounts.models import Block, User
from cardgames.chat import send
from cardgames.chat.pointers import Pointer
from cardgames.clubs import membership
from cardgames.clubs.organising import remove_member
from cardgames.common.locking import LOCK_ORDER
from cardgames.daily.start import start_try
from cardgames.lobby.models import Table
from cardgames.lobby.tables import clock_changes, invitations, lifecycle, rematches, seating
from cardgames.matches.timing.clocks import Clock
from cardgames.members import blocks, vacations
from cardgames.members.personal_data import deletion
from cardgames.moderation import texts
from cardgames.moderation.reports import create, decisions
from cardgames.moderation.sanctions.impose_and_lift import Ruling
from cardgames.moderation.staff import club_actions
from cardgames.notifications.outbox import enqueue
from cardgames.reviews import queue
from games import earthquake
from tests.matches.playing import move, start
from tests.members.factories import befriend, crowd, finished_table, table_of
from tests.moderation.factories import DAY, impose, make_moderator
from tests.threads import together
from tests.tournaments import running

on_postgresql = pytest.mark.skipif(
    connection.vendor != "postgresql", reason="SQLite has one lock, so it cannot deadlock."
)


class Rivals:
    """Two friends with a finished match, a rated one under way, and an open table each."""

    def __init__(self, name):
        self.one, self.other = crowd(2, name)
        self.staff = make_moderator(f"{name}-keeper")
        befriend(self.one, self.other)
        self.club = membership.found(self.one, name)
        membership.join(self.club.token, self.other)
        self.tournament = running.make(self.one, club=self.club)
        self.finished = finished_table(self.one, self.other)
        self.rated = start(self.one, self.other, clock=Clock.THREE_DAYS, is_rated=True)
        self.ones_table, self.others_table = (
            table_of(self.one, seats=2),
            table_of(self.other, seats=3),
        )
        for person in (self.one, self.other):
            send.say(self.finished.room_id, person, "Good game")
        self.report = create.report_player(self.other, self.one, "player", "spam")

    def rematch(self, person):
        return partial(rematches.offer_or_accept, self.finished.match_id, person)

    def acts(self):
        one, other, table = self.one, self.other, self.ones_table
        at_one = Pointer("seat-0", "Seat 0", one.pk, "Seat 0")
        return {
            "block": partial(blocks.block, one, other),
            "ban": partial(impose, self.staff, other, "ban"),
            "ban for a day": partial(impose, self.staff, one, "ban", DAY),
            "uphold": partial(decisions.uphold, self.staff, self.report, Ruling("ban", "Spam")),
            "reset a name": partial(impose, self.staff, one, "name_reset"),
            "reset a club's name": partial(
                club_actions.remove_text, self.staff, texts.in_place(self.club)[0], "Spam"
            ),
            "delete": partial(deletion.delete_account, one),
            "close": partial(deletion.close_account, other),
            "vacation": partial(vacations.begin, other.pk, 3),
            "sit": partial(seating.sit, table.pk, other, table.token),
            "offer a rematch": self.rematch(one),
            "accept a rematch": self.rematch(other),
            "invite": partial(invitations.invite, self.others_table.pk, other, [one]),
            "invite with a clock": partial(
                clock_changes.invite_with_clock, table.pk, one, Clock.ONE_DAY, other.username
            ),
            "challenge": partial(
                lifecycle.open_table, other, earthquake.GAME, most_seats=2, friends=[one]
            ),
            "end a rated match": partial(move, self.rated, "resign", 0),
            "chat": partial(send.say, self.finished.room_id, other, "Again?", pointer=at_one),
            "remove a member": partial(remove_member, self.club.pk, one, other.pk),
            "enter a tournament": partial(running.enter, self.tournament, other),
            "leave a club": partial(membership.leave, self.club.pk, one),
            "send notices": enqueue.run,
            "start a daily try": partial(start_try, one, earthquake.GAME),
            "ask for a review": partial(queue.ask, self.finished.match, one),
            "ask for the same review": partial(queue.ask, self.finished.match, other),
        }

    def assert_no_table_has_someone_who_must_not_be_there(self):
        gone = [p.pk for p in User.objects.all() if p.is_banned or not p.is_active]
        assert not Table.objects.still_open().including(gone).exists()
        if Block.objects.filter(blocker=self.one).exists():
            shared = Table.objects.still_open().including([self.one.pk]).including([self.other.pk])
            assert not shared.exists()


def test_every_act_takes_its_locks_in_the_one_order(db, monkeypatch):
    locked, select_for_update = [], QuerySet.select_for_update

    def note(rows, **options):
        if not options.get("skip_locked"):
            locked.append(rows.model._meta.label)
        return select_for_update(rows, **options)

    monkeypatch.setattr(QuerySet, "select_for_update", note)
    for number, name in enumerate(Rivals("first").acts()):
        act = Rivals(f"pair{number}").acts()[name]
        locked.clear()
        act()
        firsts = list(dict.fromkeys(locked))
        assert firsts, name
        assert firsts == sorted(firsts, key=LOCK_ORDER.index), name


@on_postgresql
@pytest.mark.django_db(transaction=True)
def test_a_block_holds_when_it_is_sent_with_both_presses_of_rematch():
    for number in range(15):
        pair = Rivals(f"pair{number}")
        block = partial(blocks.block, pair.one, pair.other)
        together(block, pair.rematch(pair.one), pair.rematch(pair.other))
        assert Block.objects.filter(blocker=pair.one).exists()
        pair.assert_no_table_has_someone_who_must_not_be_there()


@on_postgresql
@pytest.mark.django_db(transaction=True)
def test_every_two_acts_can_race(caplog):
    chance, untried = random.Random(1), set(combinations(sorted(Rivals("first").acts()), 2))
    while untried:
        pair = Rivals(f"pair{len(untried)}")
        acts = pair.acts()
        names = sorted({*min(untried), *chance.sample(sorted(acts), 5)})
        untried -= set(combinations(names, 2))
        together(*(acts[name] for name in names))
        pair.assert_no_table_has_someone_who_must_not_be_there()
    assert "deadlock" not in caplog.text
