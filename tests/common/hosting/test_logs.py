import io
import logging

import pytest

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
