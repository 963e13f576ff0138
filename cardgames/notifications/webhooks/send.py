"""Sends one delivery to its webhook. It blocks on the service, and raises if that fails."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from cardgames.notifications.allowed_hosts import is_allowed
from cardgames.notifications.mail import links
from cardgames.notifications.models import Delivery, Webhook
from cardgames.notifications.outbox.contents import OutgoingMessage
from cardgames.notifications.outbox.retries import PermanentFailure, TemporaryFailure
from cardgames.notifications.webhooks import formats, health, replies, transport
from cardgames.notifications.webhooks.formats import Post
from cardgames.notifications.webhooks.health import Failure
from cardgames.notifications.webhooks.splitting import split

POST_LIFETIME = timedelta(days=1)


def link_to(path: str) -> str:
    """Goes by the login page, since a chat app's own browser has no session."""
    return links.site_url() + links.via_login(path)


def send_queued_post(delivery: Delivery) -> bool:
    """Sends a club's post or a test. Returns `False` if it is no longer wanted."""
    is_test = delivery.purpose == Delivery.Purpose.TEST
    webhook = Webhook.objects.filter(pk=delivery.webhook_id or 0).first()
    is_fresh = delivery.queued_at + POST_LIFETIME > timezone.now()
    if not (webhook and delivery.post and is_fresh and (webhook.is_on or is_test)):
        return False
    _send(webhook, Post(**delivery.post), is_test=is_test)
    return True


def send_notices(delivery: Delivery, outgoing: OutgoingMessage, *, is_silent: bool) -> bool:
    """Sends a person's notices as one post. Returns `False` if the hook is gone or turned off."""
    webhook = Webhook.objects.filter(pk=delivery.webhook_id or 0, turned_off_at=None).first()
    if not webhook:
        return False
    first, *others = outgoing.items
    lines = [f"{item.text} {item.detail}" for item in outgoing.items] if others else [first.detail]
    whole = Post(outgoing.title, lines, link_to(outgoing.url), outgoing.is_urgent, is_silent)
    [post] = split(webhook, whole, most_posts=1)
    _send(webhook, post, is_test=False)
    return True


def _send(webhook: Webhook, post: Post, *, is_test: bool) -> None:
    outcome = _attempt(webhook, post)
    if not isinstance(outcome, Failure):
        health.record_success(webhook, outcome, is_test=is_test)
    elif health.record_failure(webhook, outcome, is_test=is_test):
        raise TemporaryFailure(str(outcome), outcome.pause)
    else:
        raise PermanentFailure(str(outcome))


def _attempt(webhook: Webhook, post: Post) -> Failure | timedelta:
    """Returns the failure, or else how long the service asks us to wait before the next post."""
    request = formats.request_for(webhook, post)
    # The host may have changed the list since the address was saved.
    if not is_allowed(request.url, settings.WEBHOOK_HOSTS):
        return Failure(Webhook.Problem.NOT_LISTED)
    try:
        reply = transport.post(request)
    except transport.NoReply as fault:
        return Failure(Webhook.Problem.NO_ANSWER, str(fault))
    if problem := replies.problem_in(reply):
        return Failure(problem, replies.words_in(reply, webhook.address), replies.pause_in(reply))
    return replies.pause_in(reply)
