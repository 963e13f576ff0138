"""Lets an anonymous visitor play by typing a name, which creates a guest account."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from cardgames.accounts import guests
from cardgames.accounts.auth import admission
from cardgames.accounts.forms import GuestForm
from cardgames.common.refusals import Refused
from cardgames.common.requests import post_data
from cardgames.lobby.forms.seat_choices import BotDeckForm, SeatChoicesForm
from cardgames.lobby.models import Table
from cardgames.lobby.tables import lifecycle, seating
from games.engine.game import AnyGame


def play_a_bot(request: HttpRequest, game: AnyGame) -> HttpResponse:
    if not admission.takes_guests():
        return redirect(reverse("account_login", query={"next": request.path}))
    if request.method == "POST" and "name" not in request.POST:
        return redirect(request.path)
    form, deck_form = GuestForm(post_data(request)), BotDeckForm(None, game, post_data(request))
    if form.is_valid() and deck_form.is_valid():
        try:
            with guests.create_and_log_in(request, form.cleaned_data["name"]) as guest:
                level = request.POST.get("bot", "")
                return redirect(lifecycle.play_a_bot(guest, game, level, deck_form.deck()))
        except Refused as refusal:
            form.add_error(None, str(refusal))
    context = {"game": game, "guest_form": form, "choices_form": deck_form}
    return render(request, "lobby/play_a_bot.html", context)


class GuestEntry:
    """Handles the forms with which an anonymous visitor sits down at a table as a guest."""

    def __init__(self, request: HttpRequest, table: Table) -> None:
        self.request, self.table, self.refusal = request, table, ""
        self.guest_form = GuestForm(post_data(request))
        self.choices_form = SeatChoicesForm.at(table, None, post_data(request))

    def sit(self, token: str) -> bool:
        """Creates the guest and seats them.

        If it returns `False`, the forms or `refusal` say why.
        """
        if not (self.guest_form.is_valid() and self.choices_form.is_valid()):
            return False
        try:
            with guests.create_and_log_in(
                self.request, self.guest_form.cleaned_data["name"]
            ) as guest:
                seating.sit(self.table.pk, guest, token, self.choices_form.choices())
        except Refused as refusal:
            self.refusal = str(refusal)
        return not self.refusal

    def context(self) -> dict[str, object]:
        return {
            "guest_form": self.guest_form,
            "choices_form": self.choices_form,
            "refusal": self.refusal,
        }
