"""What a review judges, in which order, and who may queue how many."""

import pytest

from cardgames.common.refusals import Refused
from cardgames.matches import interventions
from cardgames.matches.models import Damaged, Move
from cardgames.members.personal_data.deletion import delete_account
from cardgames.realtime import background
from cardgames.reviews import models, plan, queries, queue
from cardgames.reviews.models import Review
from games import registry
from tests.matches import playing
from tests.play.replays.finished import finished
from tests.reviews.reviewing import finish_reviews

pytestmark = pytest.mark.usefixtures("small_searches")


def planned(review, seat):
    return [move for each, moves in review.plan if each == seat for move in moves]


def resigned(*players):
    """A match in which each seat has had a turn."""
    match = playing.start(*players)
    playing.finish_turn(match)
    playing.finish_turn(match)
    playing.move(match, "resign", seat=0)
    return match


@pytest.mark.parametrize("slug", [game.slug for game in registry.current()])
def test_every_planned_move_is_judged_once_and_each_seat_gets_an_accuracy(mina, slug, monkeypatch):
    monkeypatch.setattr(plan, "MAX_CHOICES", 12)
    match = finished(mina, slug=slug)
    queue.ask(match, mina)
    background.run()
    assert queries.accuracies([match.pk]) == {(match.pk, 0): None, (match.pk, 1): None}
    finish_reviews()
    review = queue.ask(match, mina)
    assert review.is_done
    assert queries.accuracies([match.pk]) == {
        (match.pk, seat): review.of_seat(seat).accuracy for seat in (0, 1)
    }
    for seat in (0, 1):
        assert [each.move for each in review.of_seat(seat).judgements] == planned(review, seat)


def test_the_asker_comes_first_then_other_people_and_then_bots(mina, omar):
    review = queue.ask(finished(mina, omar, seats=3), omar)
    assert list(dict.fromkeys(seat for seat, _moves in review.plan)) == [1, 0, 2]


@pytest.mark.parametrize("cause", [Move.Cause.TIMEOUT, Move.Cause.ORDER, Move.Cause.BOT])
def test_a_move_that_was_made_for_a_person_is_not_judged(mina, cause):
    match = finished(mina)
    first, *rest = planned(plan.plan_review(match, match.seats.first()), 0)
    match.moves.filter(number=first).update(cause=cause)
    assert planned(queue.ask(match, mina), 0) == rest


def test_a_huge_match_has_only_each_seats_last_choices_judged(mina, monkeypatch):
    match = finished(mina)
    whole = plan.plan_review(match, match.seats.first())
    monkeypatch.setattr(plan, "MAX_CHOICES", 4)
    short = queue.ask(match, mina)
    assert (whole.is_shortened, short.is_shortened) == (False, True)
    assert [planned(short, seat) for seat in (0, 1)] == [planned(whole, n)[-2:] for n in (0, 1)]


def test_a_person_queues_only_a_few_and_what_others_ask_for_does_not_count(mina, omar):
    theirs, *own, extra = (resigned(mina, omar) for _ in range(queue.MAX_QUEUED_PER_PERSON + 2))
    queue.ask(theirs, omar)
    for match in (*own, *own, theirs):
        queue.ask(match, mina)
    with pytest.raises(Refused, match="You have 3 reviews under way"):
        queue.ask(extra, mina)
    finish_reviews()
    assert not queue.ask(extra, mina).is_done


def test_one_that_the_site_asks_for_meets_only_the_sites_limit(mina, omar, monkeypatch):
    monkeypatch.setattr(queue, "MAX_QUEUED_PER_PERSON", 0)
    monkeypatch.setattr(queue, "MAX_QUEUED", 1)
    queue.ask(resigned(mina, omar), mina, is_automatic=True)
    with pytest.raises(Refused, match="The site has too many"):
        queue.ask(resigned(mina, omar), omar, is_automatic=True)


def test_a_running_match_and_an_outsider_are_refused(mina, omar, ines):
    with pytest.raises(Refused, match="under way"):
        queue.ask(playing.start(mina, omar), mina)
    with pytest.raises(Refused, match="Only this match’s players"):
        queue.ask(resigned(mina, omar), ines)
    assert not Review.objects.exists()


def test_a_damaged_match_is_refused_without_quoting_it(mina):
    match = finished(mina)
    match.moves.filter(number=3).update(action="secret-card")
    with pytest.raises(Damaged) as refusal:
        queue.ask(match, mina)
    assert "secret-card" not in str(refusal.value)


def test_a_match_cancelled_at_the_deal_is_reviewed_at_once_with_no_accuracy(mina, omar):
    match = playing.start(mina, omar)
    interventions.cancel(match.pk, "A test")
    match.refresh_from_db()
    review = queue.ask(match, mina)
    assert (review.is_done, review.due_at, queries.accuracies([match.pk])) == (True, None, {})


def test_a_failed_review_goes_on_from_where_it_stopped_when_asked_again(mina, omar, monkeypatch):
    match = resigned(mina, omar)
    queue.ask(match, mina)
    background.run()
    with monkeypatch.context() as patch:
        patch.setattr(models, "judge_moves", lambda *work: 1 / 0)
        finish_reviews()
    assert Review.objects.get().has_failed
    assert queue.ask(match, omar).steps_done == 1
    finish_reviews()
    assert len(queries.accuracies([match.pk])) == 2


def test_a_review_outlives_its_askers_account_and_goes_with_its_match(mina, omar):
    match = resigned(mina, omar)
    queue.ask(match, mina)
    delete_account(mina)
    finish_reviews()
    assert queue.ask(match, omar).is_done
    match.delete()
    assert not Review.objects.exists()
