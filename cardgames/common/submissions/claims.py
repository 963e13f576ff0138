"""Decides which of several identical requests runs the view, and stores its response."""

import hashlib
import json
import pickle
from base64 import urlsafe_b64encode
from datetime import timedelta
from typing import cast

from cryptography.fernet import Fernet
from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from cardgames.common.locking import skip_locked
from cardgames.common.models import Submission

REPEAT_WINDOW = timedelta(seconds=60)


class Claim:
    """A request's claim to run the view. Requests with equal URL, fields and files share a row."""

    def __init__(self, request: HttpRequest) -> None:
        content = _content_of(request)
        self._digest = _hash("digest", content).hex()
        self._browser = _hash("browser", request.COOKIES[settings.CSRF_COOKIE_NAME]).hex()
        # A response can hold a login's cookie or a reset link, so only a repeat can decrypt it.
        self._cipher = Fernet(urlsafe_b64encode(_hash("cipher", content)))
        self._row = Submission.objects.filter(pk=self._digest)

    def take(self) -> bool:
        """Tries to take the claim. If it returns True, the caller must call `finish` or `release`.

        If two requests insert at once, on any servers, the primary key admits one and the other
        gets False. If a server dies holding a claim, the row expires as usual.
        """
        now = timezone.now()
        if self._row.filter(expires_at__gt=now).exists():
            return False
        # Forget this browser's other finished forms. With another form in between, a repeat is
        # deliberate: block, unblock, block.
        earlier = Q(browser=self._browser) & ~Q(response="") & ~Q(pk=self._digest)
        fields = {"browser": self._browser, "expires_at": now + REPEAT_WINDOW}
        with transaction.atomic():
            skip_locked(Submission.objects.filter(earlier | Q(expires_at__lte=now))).delete()
            return Submission.objects.get_or_create(pk=self._digest, defaults=fields)[1]

    def finish(self, response: HttpResponse) -> None:
        """Stores the response for repeats."""
        browsers = {self._browser}
        if rotated := response.cookies.get(settings.CSRF_COOKIE_NAME):
            browsers.add(_hash("browser", rotated.value).hex())
        encrypted = self._cipher.encrypt(pickle.dumps((browsers, response))).decode()
        self._row.update(response=encrypted, expires_at=timezone.now() + REPEAT_WINDOW)

    def release(self) -> None:
        """Lets a repeat run the view again."""
        self._row.delete()

    def first_response(self) -> HttpResponse | None:
        """Returns the first request's response, or None while it runs. Raises `OtherBrowser`."""
        encrypted = self._row.values_list("response", flat=True).first()
        if not encrypted:
            return None
        browsers, response = pickle.loads(self._cipher.decrypt(encrypted))
        if self._browser not in browsers:
            raise OtherBrowser
        return cast(HttpResponse, response)


class OtherBrowser(Exception):
    """The repeat has neither the CSRF cookie that the first request sent nor the one that it got.

    Giving it the response would let another site log its visitors in to an account of its choice.
    """


def _content_of(request: HttpRequest) -> str:
    files = []
    for name, uploads in request.FILES.lists():
        for upload in uploads:
            files.append((name, hashlib.sha256(upload.read()).hexdigest()))
            upload.seek(0)
    return json.dumps([request.get_full_path(), sorted(request.POST.lists()), files])


def _hash(purpose: str, text: str) -> bytes:
    return salted_hmac(f"submissions.{purpose}", text, algorithm="sha256").digest()
