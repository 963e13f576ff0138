import io
import logging

import pytest
from django.db import IntegrityError, OperationalError
from django.test import Client

from games import registry

pytestmark = [pytest.mark.urls("tests.hosting.security.test_headers"), pytest.mark.django_db]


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


def log_failure(error, cause=None):
    try:
        raise error from cause
    except Exception:
        # As Daphne words it.
        logging.getLogger("cardgames").exception("Exception inside application: %s", error)


def raised_by(function, *arguments):
    with pytest.raises(Exception, match=HAND) as raised:
        function(*arguments)
    return raised.value


def test_an_error_far_from_any_secret_is_logged_with_its_text(log):
    log_failure(KeyError("time_zone"))
    assert log.getvalue().count("KeyError: 'time_zone'") == 2


def read_as_a_number(password):
    return int(password)


@pytest.mark.parametrize(
    "fail",
    [
        lambda: raised_by(registry.get, HAND, 1),
        lambda: raised_by(read_as_a_number, HAND),
        lambda: IntegrityError(f"Failing row contains ({HAND})"),
    ],
    ids=["in the rules", "with a password", "quoting a row"],
)
def test_an_error_that_may_quote_a_secret_is_logged_by_type_and_place(log, fail):
    error = fail()
    log_failure(RuntimeError(HAND), cause=error)
    log_failure(error)
    assert "in log_failure" in log.getvalue()
    assert type(error).__name__ in log.getvalue()
    assert HAND not in log.getvalue()


@pytest.mark.parametrize(
    "error",
    [
        OperationalError(f"deadlock detected\nCONTEXT: {HAND}"),
        OSError(f"https://push.example.org/{HAND}"),
        KeyError(f"{HAND}bcdfghjkmnpqrs"),
        KeyError(f"1-d2kq4x-{HAND}0123456789"),
        ValueError(f"{HAND}@example.org"),
    ],
)
def test_tokens_addresses_and_later_lines_are_left_out_of_any_error(log, error):
    log_failure(error)
    assert type(error).__name__ in log.getvalue()
    assert HAND not in log.getvalue()


def test_a_form_refused_for_its_referer_is_logged_without_that_pages_token(log):
    client = Client(enforce_csrf_checks=True)
    referer = {"referer": "https://old.example.org/join/s3cret/"}
    client.post("/accounts/login/", secure=True, headers=referer)
    assert "old.example.org" in log.getvalue()
    assert "s3cret" not in log.getvalue()


def test_a_lost_task_is_logged_without_its_error_text(log):
    logging.getLogger("asyncio").error(f"Task exception was never retrieved\nKeyError({HAND})")
    assert log.getvalue().endswith("never retrieved\n")


@pytest.mark.parametrize("error", [OSError(28, "Disk is full"), OperationalError("Disk is full")])
def test_the_reason_of_the_system_or_the_database_is_logged(log, error):
    log_failure(error)
    assert "Disk is full" in log.getvalue()
