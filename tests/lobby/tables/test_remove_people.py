"""Who is told when someone goes from an open table."""

from cardgames.lobby.tables import seating
from cardgames.members import blocks
from tests.matches.staffing import told
from tests.members.factories import table_of
from tests.moderation.factories import DAY, impose, make_moderator

REMOVED = "mina removed you from their Earthquake table. You can open a table of your own."
GONE = "omar is no longer at your Earthquake table."


def remove(table, user):
    seating.remove_seat(table.pk, table.host, table.seats.get(user=user).pk)


def test_whoever_is_removed_is_told_until_they_sit_down_again(mina, omar):
    remove(table := table_of(mina, omar, seats=3), omar)
    assert (told(mina), told(omar)) == ([], [REMOVED])
    seating.sit(table.pk, omar, table.token)
    assert told(omar) == []


def test_the_host_is_told_of_someone_who_leaves_until_they_come_back(mina, omar):
    table = table_of(mina, omar, seats=3)
    seating.leave(table.pk, omar)
    assert told(mina) == [GONE]
    seating.sit(table.pk, omar, table.token)
    assert told(mina) == []


def test_the_host_is_told_of_a_seat_freed_by_a_ban_but_not_of_the_ban(mina, omar):
    table_of(mina, omar, seats=3)
    impose(make_moderator("milo"), omar, "ban", DAY)
    assert told(mina) == [GONE]


def test_a_block_takes_both_notices_away(mina, omar):
    remove(table_of(mina, omar, seats=3), omar)
    seating.leave(table_of(mina, omar, seats=3).pk, omar)
    blocks.block(omar, mina)
    assert told(mina) == told(omar) == []
