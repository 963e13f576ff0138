"""The page on which a webhook is added, tested and removed. A club's page uses it too."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.common.requests import post_data, showing_refusal
from cardgames.notifications.forms import WebhookForm
from cardgames.notifications.webhooks import posts
from cardgames.notifications.webhooks.setup import OwnWebhookSetup, WebhookSetup
from cardgames.realtime import nudges


@sensitive_post_parameters("address")
@require_http_methods(["GET", "HEAD", "POST"])
@with_user
def own_webhook(request: HttpRequest, user: User) -> HttpResponse:
    return webhook_page(request, OwnWebhookSetup(user), "notifications/own_webhook.html")


def webhook_page(
    request: HttpRequest, setup: WebhookSetup, template: str, **context: Any
) -> HttpResponse:
    if action := request.POST.get("action"):
        _test_or_remove(request, setup, action)
        return redirect(request.path)
    form = WebhookForm(post_data(request))
    if form.is_valid():
        try:
            setup.save(form.cleaned_data["address"])
        except Refused as refusal:
            form.add_error("address", str(refusal))
        else:
            messages.success(request, _("The address is saved."))
            return redirect(request.path)
    context |= {"form": form, "takes_webhooks": bool(settings.WEBHOOK_HOSTS)}
    if webhook := setup.get():
        context |= {
            "webhook": webhook,
            "is_being_tested": posts.is_being_tested(webhook),
            "nudges": nudges.socket_path(webhook.topic),
        }
    return render(request, template, context)


def _test_or_remove(request: HttpRequest, setup: WebhookSetup, action: str) -> None:
    with showing_refusal(request):
        if action == "test":
            setup.test()
        elif action == "remove":
            setup.remove()
            messages.success(request, _("The webhook is removed, and its address is erased."))
