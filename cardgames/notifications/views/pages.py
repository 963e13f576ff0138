"""The views of the inbox, the bell and the notice settings."""

from http import HTTPStatus

from allauth.core import ratelimit
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.common.requests import is_htmx, post_data
from cardgames.notifications import inbox, preferences
from cardgames.notifications.forms import PreferencesForm
from cardgames.notifications.mail import verification
from cardgames.notifications.outbox import contents, enqueue
from cardgames.notifications.recipients import Recipient
from cardgames.notifications.webhooks import posts
from cardgames.realtime import nudges


@require_safe
@never_cache
@with_user
def inbox_page(request: HttpRequest, user: User) -> HttpResponse:
    """Shows the inbox and marks it read.

    An htmx refresh marks nothing, or a page left open would keep notices from being sent.
    """
    if is_htmx(request):
        shown = inbox.peek(user, still_new=request.GET.getlist("new"))
    else:
        shown = inbox.read(user)
    new = [each.notice.pk for each in shown if not each.notice.is_read]
    context = {
        "rows": [(each, contents.item_for(each, user.zone)) for each in shown],
        "refresh_url": reverse("inbox", query={"new": new}),
    }
    return render(request, "notifications/inbox.html", context)


@require_safe
def bell(request: HttpRequest) -> HttpResponse:
    """Renders the unread count for an open page.

    After a logout it answers 204, so that the page keeps whatever was typed in it.
    """
    if not request.user.is_authenticated:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return render(request, "notifications/bell.html#count")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@with_user
def settings_page(request: HttpRequest, user: User) -> HttpResponse:
    recipient = Recipient(user)
    form = PreferencesForm(recipient, post_data(request))
    if not form.is_valid():
        context = {
            "form": form,
            "recipient": recipient,
            "site_sends_mail": settings.MAIL_ENABLED,
            "takes_webhooks": bool(settings.WEBHOOK_HOSTS),
        }
        if recipient.webhook:
            context["is_being_tested"] = posts.is_being_tested(recipient.webhook)
            context["nudges"] = nudges.socket_path(recipient.webhook.topic)
        return render(request, "notifications/settings.html", context)
    form.save()
    messages.success(request, _("Your choices are saved."))
    return redirect("notice_settings")


@require_POST
@with_user
def send_test(request: HttpRequest, user: User) -> HttpResponse:
    recipient = Recipient(user)
    if not (recipient.browsers or recipient.takes_mail or recipient.webhook):
        messages.warning(request, _("There is nowhere to send it yet. Turn on push or e-mail."))
    elif _is_within_limit(request):
        enqueue.queue_tests(recipient)
        messages.success(request, _("A test notice is on its way."))
    return redirect("notice_settings")


@require_POST
@with_user
def resend_confirmation(request: HttpRequest, user: User) -> HttpResponse:
    if verification.is_needed(user) and _is_within_limit(request):
        verification.resend_confirmation(user)
        messages.success(request, _("A new link is on its way."))
    return redirect("notice_settings")


@require_POST
@with_user
def resume_mail(request: HttpRequest, user: User) -> HttpResponse:
    preferences.update(user, is_unsubscribed=False)
    return redirect("notice_settings")


def _is_within_limit(request: HttpRequest) -> bool:
    is_within: bool = ratelimit.consume(request, action="request_notice")
    if not is_within:
        messages.error(request, _("You have asked for several already. Try again in ten minutes."))
    return is_within
