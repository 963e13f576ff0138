import io
import logging

import pytest
from django.db import IntegrityError, OperationalError

pytestmark = [pytest.mark.urls("tests.common.hosting.test_headers"), pytest.mark.django_db]


@pytest.fixture
def log(monkeypatch):
    (handler,) = [each for each in logging.getLogger().handlers if each.name == "stderr"]
    monkeypatch.setattr(handler, "stream", io.StringIO())
    return handler.stream


@pytest.mark.parametrize("token", ["s3cret", "s3cret-é"])
def test_an_error_is_logged_with_no_token_and_no_local_variable(
    client, log, settings, mailoutbox, token
):
    settings.ADMINS = [("Host", "host@example.org")]
    client.raise_request_exception = False
    client.get(f"/broken/{token}/")
    assert "Internal Server Error: /broken/<token>/\nTraceback" in log.getvalue()
    assert "s3cret" not in log.getvalue()
    assert "Wizard" not in log.getvalue()
    assert mailoutbox == []


def test_a_missing_page_is_not_logged(client, log):
    assert client.get("/nowhere/s3cret/").status_code == 404
    assert log.getvalue() == ""


def test_a_wrong_host_is_logged_in_one_line(client, log):
    client.get("/", headers={"host": "other.example.org"})
    (line,) = log.getvalue().splitlines()
    assert "other.example.org" in line
    assert "CARDGAMES_URL" in line


HAND = "wizard"


def log_failure(error, cause=None, logger="cardgames"):
    try:
        raise error from cause
    except Exception:
        # As Daphne words it.
        logging.getLogger(logger).exception("Exception inside application: %s", error)


@pytest.mark.parametrize(
    "error",
    [
        KeyError(HAND),
        IntegrityError(f"Failing row contains ({HAND})"),
        OperationalError(f"deadlock detected\nCONTEXT: {HAND}"),
        OSError(f"https://push.example.org/{HAND}"),
    ],
)
def test_an_error_is_logged_by_type_and_place_without_what_it_quotes(log, error):
    log_failure(RuntimeError(HAND), cause=error)
    log_failure(error)
    assert "in log_failure" in log.getvalue()
    assert type(error).__name__ in log.getvalue()
    assert HAND not in log.getvalue()


def test_a_lost_task_is_logged_without_its_error_text(log):
    logging.getLogger("asyncio").error(f"Task exception was never retrieved\nKeyError({HAND})")
    assert log.getvalue().endswith("never retrieved\n")


@pytest.mark.parametrize("error", [OSError(28, "Disk is full"), OperationalError("Disk is full")])
def test_the_reason_of_the_system_or_the_database_is_logged(log, error):
    log_failure(error)
    assert "Disk is full" in log.getvalue()
