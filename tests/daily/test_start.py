from functools import partial

import pytest
from django.test import Client

from cardgames.accounts import guests
from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.daily.models import Deal, Try
from cardgames.matches import interventions, seals
from cardgames.matches.history.records import moves_of
from cardgames.matches.models import Match
from games import registry
from tests.conftest import PASSWORD
from tests.daily.tries import begin, on_tuesday, play, resign
from tests.matches import playing
from tests.play.pages import client_for, words
from tests.threads import together

PLAY = "/daily/earthquake/play/"


@pytest.mark.parametrize("slug", [game.slug for game in registry.current()])
def test_everyone_gets_the_same_deal_and_the_same_replies_to_the_same_moves(mina, omar, slug):
    one, other = begin(mina, slug), begin(omar, slug)
    assert one != other
    assert playing.mover(one) == playing.mover(other) == 0
    assert moves_of(play(one, moves=16)) == moves_of(play(other, moves=16))
    assert playing.position(one) == playing.position(other)


def test_a_bot_that_plays_by_chance_repeats_itself_too(mina, omar):
    tries = begin(mina), begin(omar)
    for match in tries:
        match.seats.filter(number=1).update(bot="random")
    assert moves_of(play(tries[0], moves=16)) == moves_of(play(tries[1], moves=16))
    assert tries[0].seed not in seals.bot_seed(tries[0])


def test_each_game_and_each_day_has_a_deal_of_its_own(mina, clock):
    monday = [begin(mina).seed, begin(mina, "entropia").seed]
    clock.move_to(on_tuesday(0))
    assert len({*monday, begin(mina).seed}) == 3


def test_starting_again_gives_the_same_match_even_after_resigning(mina):
    client = client_for(mina)
    address = client.post(PLAY).url
    assert client.post(PLAY).url == address
    resign(Match.objects.get())
    assert client.post(PLAY).url == address
    assert Try.objects.get().place is None


@pytest.mark.django_db(transaction=True)
def test_requests_that_race_agree_on_one_deal_and_one_try_each(mina, omar):
    together(*(partial(begin, user) for user in (mina, omar, mina, omar)))
    assert list(Match.objects.values_list("seed", flat=True)) == [Deal.objects.get().seed] * 2


def test_a_try_has_no_hints_and_no_stand_in(mina):
    match, client = begin(mina), client_for(mina)
    assert 'id="hint"' not in client.get(match.get_absolute_url()).text
    refusal = client.post(f"{match.get_absolute_url()}hint/")
    assert (refusal.status_code, "played with no hints" in refusal.text) == (409, True)
    with pytest.raises(Refused):
        interventions.hand_to_bot(match.pk, 0)


def test_a_guest_practises_on_another_deal_and_gets_the_real_one_as_a_member(guest, mina):
    practice, real = begin(guest), begin(mina)
    assert practice.seed != real.seed
    guests.become_member(guest.pk, "sam", PASSWORD, "")
    assert begin(guest).seed == real.seed


def test_a_visitor_sees_what_it_is_and_can_practise_with_only_a_name(db):
    client = Client()
    assert "Sign up to play" in words(client.get("/daily/").text)
    assert client.post(PLAY, {"name": "Sam"}).url == Match.objects.get().get_absolute_url()
    assert Try.objects.get().deal.is_practice


def test_a_site_with_no_guests_sends_a_visitor_to_log_in(db, settings):
    settings.ADMISSION = "members"
    assert Client().post(PLAY, {"name": "Sam"}).url.startswith("/accounts/login/")
    assert not User.objects.exists()


def test_a_ban_that_came_since_the_request_began_starts_nothing(mina):
    User.objects.filter(pk=mina.pk).update(banned_until=on_tuesday(12))
    with pytest.raises(Refused):
        begin(mina)
