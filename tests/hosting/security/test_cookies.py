"""Sites on several ports of one host, visited by one browser."""

import shutil

import pytest

from tests.hosting.http_requests import open_socket
from tests.server import Server
from tests.web import PASSWORD, Visitor

pytestmark = pytest.mark.xdist_group("cookies")


@pytest.fixture(scope="module")
def site():
    with Server() as server:
        Visitor(server).sign_up("mina")
        yield server


@pytest.fixture(scope="module")
def old_login(site):
    """Version 0.1.0 set this cookie alone."""
    return cookies_of(Visitor(site).log_in("mina"))["sessionid"]


@pytest.fixture(scope="module")
def copy(site, old_login):
    """It has the site's keys, and its logins so far."""
    server = Server(empty=True)
    site.run("backup", backup := server.folder / "site.zip")
    server.run("restore", backup)
    shutil.copytree(site.data_dir / "static", server.data_dir / "static")  # To be quick.
    with server:
        yield server


def cookies_of(browser):
    return {cookie.name: cookie.value for cookie in browser.cookies}


def at(server, browser):
    browser.server = server
    return browser


def name_at(server, browser):
    """Whom the page is for, or `None`."""
    return next(iter(at(server, browser).get("/").find(r'data-user="(\w+)"')), None)


def log_out(browser):
    browser.get("/settings/").post("/accounts/logout/")


def test_logging_in_and_out_on_another_port_leaves_the_first_login(site, copy):
    browser = Visitor(site).log_in("mina")
    assert name_at(copy, browser) is None
    browser.sign_up("omar")
    assert (name_at(site, browser), name_at(copy, browser)) == ("mina", "omar")
    log_out(at(site, browser))
    assert (name_at(site, browser), name_at(copy, browser)) == (None, "omar")


def test_a_login_from_the_first_release_outlasts_a_visit_to_a_copy(site, copy, old_login):
    browser = Visitor(site).keep_cookie("sessionid", old_login)
    assert name_at(copy, browser) == "mina"
    log_out(browser)
    browser.sign_up("ines")
    assert (name_at(site, browser), name_at(copy, browser)) == ("mina", "ines")


def test_a_socket_has_the_login_of_its_own_port(site, copy):
    plain = cookies_of(Visitor(site).sign_up("noor"))["sessionid"]
    browser = Visitor(copy).keep_cookie("sessionid", plain).log_in("mina")
    for server in (site, copy):
        at(server, browser).get("/").post("/games/earthquake/play/")
        with open_socket(server, f"{browser.path}socket/", browser) as socket:
            assert "data-pick=" in socket.recv(30)


def test_an_open_form_outlasts_a_login_on_another_port(site, copy):
    browser = Visitor(site).get("/accounts/login/")
    token = browser.find(r'name="csrfmiddlewaretoken" value="(\w+)"')[0]
    at(copy, browser).log_in("mina")
    form = {"csrfmiddlewaretoken": token, "login": "mina", "password": PASSWORD}
    assert at(site, browser).post("/accounts/login/", **form).path == "/"


def test_a_program_can_go_on_reading_djangos_own_cookies(site):
    program = Visitor(site).log_in("mina")
    log_out(program)
    assert "sessionid" not in cookies_of(program)
    key = cookies_of(program.log_in("mina"))["sessionid"]
    assert name_at(site, Visitor(site).keep_cookie("sessionid", key)) == "mina"
