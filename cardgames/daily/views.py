"""The pages of the daily deal: today's deals, starting a try, and a day's results."""

from collections.abc import Iterable
from datetime import date
from http import HTTPStatus
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from cardgames.accounts import guests
from cardgames.accounts.auth import admission
from cardgames.accounts.decorators import with_user
from cardgames.accounts.forms import GuestForm
from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.common.requests import game_or_404, is_htmx, post_data, public_url, showing_refusal
from cardgames.daily import days, results
from cardgames.daily.cards import Card, card_with_rankings, cards_of, with_results
from cardgames.daily.models import Try
from cardgames.daily.rankings import Ranker, Row
from cardgames.daily.start import start_try
from cardgames.daily.streaks import streak_of
from cardgames.daily.wording import share_text
from cardgames.matches.timing.countdowns import short_duration
from games import registry
from games.engine.game import AnyGame


@require_safe
def todays_deals(request: HttpRequest) -> HttpResponse:
    today, games = days.today(), registry.current()
    context = {
        "games": games,
        "cards": [Card(game) for game in games],
        "today": today,
        "yesterday": today - days.ONE_DAY,
        "next_deal_at": days.end_of(today),
        "time_to_next_deal": short_duration(days.end_of(today) - timezone.now()),
        "closes_at": days.end_of(today) + days.TIME_AFTER_MIDNIGHT,
    }
    if isinstance(user := request.user, User):
        results.record_own(user)
        cards = with_results(user, cards_of(user, games, today))
        late = Try.objects.with_deals().filter(user=user, ended_at=None, deal__day__lt=today)
        context |= {"cards": cards, "late": [Card(registry.get(t.deal.slug), t) for t in late]}
        context |= _streak_and_share(request, user, today, (card.own for card in cards))
    return render(request, "daily/today.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def play(request: HttpRequest, slug: str) -> HttpResponse:
    game = game_or_404(slug)
    if not isinstance(request.user, User):
        return _practise_as_new_guest(request, game)
    if request.method == "POST":
        with showing_refusal(request):
            return redirect(start_try(request.user, game))
    return redirect("daily")


@require_safe
@with_user
def day_results(request: HttpRequest, user: User, slug: str) -> HttpResponse:
    game, day = game_or_404(slug), _day_asked_for(request)
    results.record_own(user)
    card = card_with_rankings(user, game, day)
    context = {
        "game": game,
        "games": registry.current(),
        "card": card,
        "day": day,
        "day_before": day - days.ONE_DAY,
        "day_after": day + days.ONE_DAY if day < days.today() else None,
    }
    context |= _streak_and_share(request, user, day, [card.own])
    return render(request, "daily/results.html", context)


@require_safe
@with_user
def try_result(request: HttpRequest, user: User, match_id: str) -> HttpResponse:
    """The part of a try's end screen that has its ranks. Without htmx, it leads to its results."""
    results.record_own(user)
    tries = Try.objects.with_deals().select_related("match")
    attempt = get_object_or_404(tries, match=match_id, user=user)
    if not is_htmx(request):
        return redirect(attempt.deal)
    circle = list(Ranker(user).of_friends().filter(deal=attempt.deal))
    (card,) = with_results(user, [Card(registry.get(attempt.deal.slug), attempt, circle)])
    if card.own and card.own.awaits_accuracy and "waiting" in request.GET:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    context = {"card": card, "scores": results.scores_of(attempt.match)}
    context |= _streak_and_share(request, user, attempt.deal.day, [card.own])
    return render(request, "daily/end_screen.html#result", context)


def _practise_as_new_guest(request: HttpRequest, game: AnyGame) -> HttpResponse:
    if not admission.takes_guests():
        return redirect(reverse("account_login", query={"next": reverse("daily")}))
    form = GuestForm(post_data(request))
    if form.is_valid():
        try:
            with guests.create_and_log_in(request, form.cleaned_data["name"]) as guest:
                return redirect(start_try(guest, game))
        except Refused as refusal:
            form.add_error(None, str(refusal))
    return render(request, "daily/practise.html", {"game": game, "guest_form": form})


def _day_asked_for(request: HttpRequest) -> date:
    today = days.today()
    try:
        day = date.fromisoformat(request.GET.get("day") or today.isoformat())
    except ValueError:
        raise Http404 from None
    if not date.min < day <= today:
        raise Http404
    return day


def _streak_and_share(
    request: HttpRequest, user: User, day: date, rows: Iterable[Row | None]
) -> dict[str, Any]:
    streak, address = streak_of(user), public_url(request, reverse("daily"))
    length = streak.length if day >= days.first_open_day() else 0
    return {"streak": streak, "share": share_text(day, filter(None, rows), length, address)}
