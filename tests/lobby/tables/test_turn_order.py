"""The first turn goes round in rematches."""

import pytest

from cardgames.lobby.models import Table
from cardgames.lobby.tables import lifecycle, seating
from cardgames.lobby.tables.rematches import offer_or_accept
from cardgames.matches.history.positions import replay_steps
from cardgames.matches.models import Match
from cardgames.matches.timing.clocks import Clock
from games import registry
from games.engine import referee
from tests.matches.playing import BOT, move, mover, start
from tests.play.pages import client_for, words


def finish(match):
    for seat in match.seats.filter(user__isnull=False):
        if not Match.objects.get(pk=match.pk).ended:
            move(match, "resign", seat=seat.number)
    return match


def players(match):
    return [seat.user or seat.bot for seat in match.seats.all()]


def starter(match):
    dealt, _events = next(replay_steps(match))
    return players(match)[referee.decision(match.game, dealt).seats[0]]


def begun_by(first, *seated):
    """A finished match in which this player had the first turn."""
    match = start(*seated)
    Match.objects.filter(pk=match.pk).update(
        setup=match.setup | {"first_seat": seated.index(first)}
    )
    return finish(Match.objects.get(pk=match.pk))


def rematch(match, *people):
    for person in people:
        table = offer_or_accept(match.pk, person)
    return table.match


def page(user, table):
    return words(client_for(user).get(table.get_absolute_url()).text)


@pytest.mark.parametrize("game", registry.current(), ids=lambda game: game.slug)
def test_a_person_and_a_bot_take_turns_to_start(mina, game):
    match = lifecycle.play_a_bot(mina, game)
    assert "first_seat" not in match.setup
    first = mover(match)
    for step in (1, 2):
        match = rematch(finish(match), mina)
        assert mover(match) == match.setup["first_seat"] == (first + step) % 2


def test_it_goes_round_the_same_order_whoever_offers_and_accepts(mina, omar, ines):
    order = [mina, BOT, omar, ines]
    match, starters = begun_by(mina, *order), []
    for people in [(ines, omar, mina), (omar, mina, ines), (mina, ines, omar), (ines, mina, omar)]:
        match = finish(rematch(match, *people))
        assert players(match) == order
        starters.append(starter(match))
    assert starters == [BOT, omar, ines, mina]


@pytest.mark.parametrize(("leaver", "first"), [(0, 1), (1, 2)], ids=["who began", "who was next"])
def test_with_fewer_players_it_goes_to_the_next_who_is_there(mina, omar, ines, leaver, first):
    people = [mina, omar, ines]
    match = begun_by(mina, *people)
    table = offer_or_accept(match.pk, ines)
    offer_or_accept(match.pk, people[1 - leaver])
    assert starter(lifecycle.start(table.pk, ines)) == people[first]


def test_a_newcomer_takes_the_empty_place_but_does_not_jump_the_queue(mina, omar, ines):
    match = begun_by(mina, mina, BOT, omar)
    table = offer_or_accept(match.pk, mina)
    seating.remove_seat(table.pk, mina, table.seats.get(bot=BOT).pk)
    seating.sit(table.pk, ines, table.token)
    again = rematch(match, omar)
    assert (players(again), starter(again)) == ([mina, ines, omar], omar)


def test_a_bot_of_another_level_has_the_turn_of_the_one_that_it_replaces(mina, omar):
    match = begun_by(omar, mina, "easy", omar, "hard")
    table = offer_or_accept(match.pk, mina)
    seating.remove_seat(table.pk, mina, table.seats.get(bot="hard").pk)
    seating.add_bot(table.pk, mina, BOT)
    again = rematch(match, omar)
    assert (players(again), starter(again)) == ([mina, "easy", omar, BOT], BOT)


def test_replacing_the_opponent_does_not_keep_it(mina, omar):
    table = offer_or_accept(begun_by(mina, mina, omar).pk, mina)
    seating.withdraw_invitation(table.pk, mina, table.invitations.get().pk)
    assert "The first turn passes to whoever joins." in page(mina, table)
    seating.add_bot(table.pk, mina, "easy")
    assert starter(lifecycle.start(table.pk, mina)) == "easy"


def test_offering_again_or_sitting_down_again_changes_nothing(mina, omar, ines):
    match = begun_by(mina, mina, omar, ines)
    lifecycle.cancel(offer_or_accept(match.pk, mina).pk, mina)
    table = offer_or_accept(match.pk, ines)
    offer_or_accept(match.pk, mina)
    seating.leave(table.pk, mina)
    seating.sit(table.pk, mina, table.token)
    again = rematch(match, omar)
    assert (players(again), starter(again)) == ([mina, omar, ines], omar)


def test_a_cancelled_match_does_not_use_up_a_first_turn(mina, omar):
    missed = rematch(begun_by(mina, mina, omar), mina, omar)
    Match.objects.filter(pk=missed.pk).update(ended=Match.Ended.CANCELLED)
    table = offer_or_accept(missed.pk, mina)
    assert "so it does not count. The first turn stays with omar." in page(mina, table)
    assert starter(rematch(missed, omar)) == omar


def test_chance_picks_after_a_match_that_cannot_be_read(mina, omar):
    match = begun_by(mina, mina, omar)
    Match.objects.filter(pk=match.pk).update(seed="damaged")
    assert "first_seat" not in rematch(match, mina, omar).setup


def test_the_table_says_who_will_start_and_why(mina, omar):
    table = offer_or_accept(begun_by(mina, mina, omar).pk, mina)
    assert "You began the last match. The first turn passes to omar." in page(mina, table)
    assert "mina began the last match. The first turn passes to you." in page(omar, table)


def test_any_other_table_leaves_it_to_chance(mina, omar, game):
    table = lifecycle.open_table(mina, game, most_seats=2, clock=Clock.NONE)
    assert "first turn" not in page(mina, table)
    seating.sit(table.pk, omar, table.token)
    assert "first_seat" not in Table.objects.get().match.setup
