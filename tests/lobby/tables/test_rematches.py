import pytest

from cardgames.common.refusals import Refused
from cardgames.lobby.models import Table
from cardgames.lobby.tables import lifecycle, seating
from cardgames.lobby.tables.rematches import offer_or_accept
from cardgames.matches.models import Match
from cardgames.matches.timing.clocks import Clock
from tests.matches.playing import BOT, move, start
from tests.play.pages import client_for
from tests.threads import together


def finished(*players, **options):
    match = start(*players, **options)
    move(match, "resign", seat=0)
    return match


def test_a_rematch_keeps_the_options_and_starts_when_all_accept(mina, omar):
    match = finished(mina, omar, options=("long-game",), clock=Clock.SEVEN_DAYS)
    assert offer_or_accept(match.pk, omar).is_open
    assert "omar wants a rematch" in client_for(mina).get(match.get_absolute_url()).text
    rematch = offer_or_accept(match.pk, mina).match
    assert (rematch.setup["options"], rematch.clock) == (["long-game"], Clock.SEVEN_DAYS)
    assert {seat.user for seat in rematch.seats.all()} == {mina, omar}


def test_a_rematch_against_a_bot_starts_at_once_and_once(mina):
    match = finished(mina, BOT)
    assert offer_or_accept(match.pk, mina).match == offer_or_accept(match.pk, mina).match
    assert Match.objects.count() == 2


@pytest.mark.django_db(transaction=True)
def test_double_taps_by_both_players_at_once_make_one_table_and_one_match(mina, omar):
    match = finished(mina, omar)
    taps = [lambda user=user: offer_or_accept(match.pk, user).pk for user in (mina, omar) * 2]
    assert set(together(*taps)) == {Table.objects.get().pk}
    assert Match.objects.count() == 2


def test_a_rematchs_seats_are_kept_for_its_players(mina, omar, ines):
    table = offer_or_accept(finished(mina, omar).pk, mina)
    with pytest.raises(Refused, match="taken"):
        seating.sit(table.pk, ines, table.token)


def test_after_a_cancelled_offer_another_can_be_made(mina, omar):
    match = finished(mina, omar)
    lifecycle.cancel(offer_or_accept(match.pk, mina).pk, mina)
    assert offer_or_accept(match.pk, omar).host == omar


def test_only_the_players_of_a_finished_match_can_ask(mina, omar, ines):
    with pytest.raises(Refused, match="Finish this match"):
        offer_or_accept(start(mina, omar).pk, mina)
    with pytest.raises(Refused, match="Only the players"):
        offer_or_accept(finished(mina, omar).pk, ines)
