from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.members import vacations


class VacationForm(forms.Form):
    days = forms.IntegerField(
        label=gettext_lazy("Days away"),
        min_value=1,
        max_value=vacations.VACATION_DAYS_A_YEAR,
        help_text=gettext_lazy("It ends by itself. Come back early and you keep the rest."),
    )


@require_http_methods(["GET", "HEAD", "POST"])
@with_user
def vacation(request: HttpRequest, user: User) -> HttpResponse:
    form = VacationForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            vacations.begin(user.pk, form.cleaned_data["days"])
            return redirect("vacation")
        except Refused as refusal:
            form.add_error("days", str(refusal))
    context = {
        "form": form,
        "days_left": vacations.days_left(user),
        "allowance": vacations.VACATION_DAYS_A_YEAR,
    }
    return render(request, "members/vacation.html", context)


@require_POST
@with_user
def end_vacation(request: HttpRequest, user: User) -> HttpResponse:
    vacations.end(user.pk)
    messages.success(request, _("Welcome back. Your clocks are running again."))
    return redirect("home")
