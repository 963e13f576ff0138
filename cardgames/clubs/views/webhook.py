"""The page of a club's webhook."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from cardgames.clubs.models import Membership
from cardgames.clubs.views.decorators import with_organiser
from cardgames.clubs.webhooks import ClubWebhookSetup
from cardgames.notifications.views.webhook import webhook_page


@sensitive_post_parameters("address")
@require_http_methods(["GET", "HEAD", "POST"])
@with_organiser
def club_webhook(request: HttpRequest, own: Membership) -> HttpResponse:
    setup = ClubWebhookSetup(own.user, own.club_id)
    return webhook_page(request, setup, "clubs/webhook.html", club=own.club)
