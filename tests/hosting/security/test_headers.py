import gzip

import pytest
from django.test import Client
from django.urls import include, path

from cardgames.hosting.security.headers import content_security_policy


def broken(request, token):
    hand = "".join(["Wiz", "ard"])
    raise ValueError(len(hand))


urlpatterns = [path("broken/<token>/", broken), path("", include("cardgames.urls"))]
pytestmark = [pytest.mark.urls(__name__), pytest.mark.django_db]


@pytest.fixture
def visitor():
    return Client(raise_request_exception=False, enforce_csrf_checks=True)


@pytest.mark.parametrize(
    ("method", "url", "host", "status"),
    [
        ("get", "/accounts/login/", "localhost", 200),
        ("get", "/admin/", "localhost", 302),
        ("get", "/accounts/login/", "other.example.org; script-src *", 400),
        ("post", "/accounts/login/", "localhost", 403),
        ("get", "/nowhere/", "localhost", 404),
        ("get", "/broken/x/", "localhost", 500),
    ],
)
def test_every_kind_of_answer_has_the_strict_policy(visitor, method, url, host, status):
    response = getattr(visitor, method)(url, headers={"host": host})
    policy = response["Content-Security-Policy"]
    assert response.status_code == status
    assert policy.startswith("default-src 'none'; script-src 'self'; style-src 'self';")
    assert "unsafe" not in policy
    assert "*" not in policy
    assert "<style" not in response.text


def test_the_policy_names_our_own_socket_address_for_safari(visitor):
    response = visitor.get("/accounts/login/", headers={"host": "localhost:8000"})
    assert response["Content-Security-Policy"].endswith("connect-src 'self' ws://localhost:8000")
    assert content_security_policy("https://example.org").endswith("'self' wss://example.org")
    assert content_security_policy("http://[::1]:8000").endswith("connect-src 'self'")


def test_pages_are_compressed(visitor):
    response = visitor.get("/accounts/login/", headers={"accept-encoding": "gzip"})
    assert b"</html>" in gzip.decompress(response.content)
