"""The `/healthz` view, which reports on the database, the job loop and the bots' backlog."""

from http import HTTPStatus

from django.contrib.auth.decorators import login_not_required
from django.db import Error
from django.db.migrations.recorder import MigrationRecorder
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cardgames.realtime import loop


@login_not_required
@require_safe
@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    parts = {"database": _database_answers(), "loop": loop.is_healthy()}
    report = {part: "ok" if is_well else "failing" for part, is_well in parts.items()}
    # Being behind is no failure: a restart would not help, and people can still play.
    report["bots"] = "behind" if loop.is_behind("bots") else "ok"
    status = HTTPStatus.OK if all(parts.values()) else HTTPStatus.SERVICE_UNAVAILABLE
    return JsonResponse(report, status=status)


def _database_answers() -> bool:
    try:
        return MigrationRecorder.Migration.objects.exists()
    except Error:
        return False
