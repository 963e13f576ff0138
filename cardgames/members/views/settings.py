"""The views of the settings page and of vacations."""

from copy import copy

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.accounts.sanctions import name_freeze_message
from cardgames.common.refusals import Refused
from cardgames.common.requests import next_url, post_data
from cardgames.members import refresh_pages, vacations
from cardgames.members.forms import ProfileForm, StagingSpeedForm, VacationForm


@require_http_methods(["GET", "HEAD", "POST"])
@with_user
def settings_page(request: HttpRequest, user: User) -> HttpResponse:
    if freeze := name_freeze_message(user):
        return render(request, "members/settings.html", {"freeze": freeze})
    # The form writes even a refused name to its instance, and the header shows `user`.
    form = ProfileForm(post_data(request), instance=copy(user))
    if not form.is_valid():
        return render(request, "members/settings.html", {"form": form})
    renamed = form.save()
    if form.has_changed():
        refresh_pages.show_new_name(renamed)
    messages.success(request, _("Others now see you as %(name)s.") % {"name": renamed})
    return redirect("settings")


@require_POST
@with_user
def staging_speed(request: HttpRequest, user: User) -> HttpResponse:
    form = StagingSpeedForm(request.POST)
    if form.is_valid():
        User.objects.filter(pk=user.pk).update(**form.cleaned_data)
    else:
        messages.error(request, _("There is no such speed, so nothing was changed."))
    return redirect(next_url(request, otherwise=reverse("settings")))


@require_http_methods(["GET", "HEAD", "POST"])
@with_user
def vacation(request: HttpRequest, user: User) -> HttpResponse:
    form = VacationForm(post_data(request))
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
