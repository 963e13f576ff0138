"""The settings module, run under one environment after another."""

import runpy
import sqlite3
import stat
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.core.cache import cache
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from cardgames import settings as site_settings
from cardgames.hosting import data_folder, environment
from cardgames.hosting.keys import formats
from cardgames.notifications.allowed_hosts import is_allowed

SCALED_OUT = {"DATABASE_URL": "postgres://cards:pw@db/cards", "REDIS_URL": "redis://cache/0"}


@pytest.fixture
def settings_with(monkeypatch, tmp_path):
    def read(**variables):
        usual = {"CARDGAMES_DATA_DIR": str(tmp_path / "data"), "DATABASE_URL": "", "REDIS_URL": ""}
        for name, value in (usual | variables).items():
            monkeypatch.setenv(name, value)
        return SimpleNamespace(**runpy.run_path(site_settings.__file__))

    return read


def test_by_default_the_site_is_safe_and_needs_no_other_service(settings_with):
    settings = settings_with()
    assert (settings.DEBUG, settings.MAIL_ENABLED, settings.SEVERAL_SERVERS) == (False,) * 3
    assert (settings.RATE_LIMITS, settings.PROXIES, settings.SITE_URL) == (True, 0, "")
    assert settings.ALLOWED_HOSTS == ["localhost", "127.0.0.1", "[::1]"]
    assert not settings.SESSION_COOKIE_SECURE


@pytest.mark.parametrize(
    ("url", "origin", "host", "secure"),
    [
        ("https://Cards.Example.org:443/", "https://cards.example.org", "cards.example.org", True),
        ("http://192.0.2.7:8000", "http://192.0.2.7:8000", "192.0.2.7", False),
        ("https://[2001:db8::1]:8443", "https://[2001:db8::1]:8443", "[2001:db8::1]", True),
    ],
)
def test_the_public_address_sets_hosts_origins_and_cookies(
    settings_with, url, origin, host, secure
):
    settings = settings_with(CARDGAMES_URL=url)
    assert (origin, [origin]) == (settings.SITE_URL, settings.CSRF_TRUSTED_ORIGINS)
    assert [host] == settings.ALLOWED_HOSTS
    assert settings.SESSION_COOKIE_SECURE is settings.CSRF_COOKIE_SECURE is secure


def test_a_mail_server_turns_mail_on(settings_with):
    settings = settings_with(CARDGAMES_EMAIL_URL="smtp+tls://me:p%40ss@mail.example.org:587")
    assert (settings.MAIL_ENABLED, settings.EMAIL_USE_TLS, settings.EMAIL_PORT) == (True, True, 587)
    assert settings.EMAIL_HOST_PASSWORD == "p@ss"


@pytest.mark.parametrize(
    ("url", "begins_with_tls"),
    [
        ("smtps://mail:465", True),
        ("smtps://mail", True),
        ("smtp+tls://mail:465", True),
        ("smtp://mail:465", True),
        ("smtps://mail:587", False),
        ("smtp+tls://mail:1587", False),
    ],
)
def test_mail_speaks_the_kind_of_tls_that_its_port_does(settings_with, url, begins_with_tls):
    mail = settings_with(CARDGAMES_EMAIL_URL=url).MAIL
    assert mail.get("EMAIL_USE_SSL", False) is begins_with_tls
    assert mail["EMAIL_USE_TLS"] is not begins_with_tls


def test_pushes_may_go_to_the_service_of_chromiums_other_channels(settings_with):
    assert is_allowed("https://jmt17.google.com/fcm/send/x", settings_with().PUSH_SERVICES)


def test_sqlite_erases_and_syncs_whatever_its_build_defaults_to(settings_with):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript("PRAGMA secure_delete=OFF; PRAGMA fullfsync=OFF")
        database.executescript(settings_with().DATABASES["default"]["OPTIONS"]["init_command"])
        assert database.execute("PRAGMA secure_delete").fetchone() == (1,)
        assert database.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_several_servers_need_both_postgresql_and_redis(settings_with, monkeypatch):
    monkeypatch.setattr(environment, "find_spec", lambda name: object())
    settings = settings_with(**SCALED_OUT)
    assert settings.SEVERAL_SERVERS
    assert settings.DATABASES["default"]["ENGINE"] == "django.db.backends.postgresql"
    (host,) = settings.CHANNEL_LAYERS["default"]["CONFIG"]["hosts"]
    assert host["address"] == "redis://cache/0"
    assert settings.CACHES["default"]["LOCATION"] == "redis://cache/0"
    for name, url in SCALED_OUT.items():
        assert not settings_with(**{name: url}).SEVERAL_SERVERS


@pytest.mark.parametrize(("name", "extra"), [("DATABASE_URL", "postgres"), ("REDIS_URL", "redis")])
def test_a_missing_extra_is_named(settings_with, monkeypatch, name, extra):
    monkeypatch.setattr(environment, "find_spec", lambda name: None)
    with pytest.raises(ImproperlyConfigured, match=f"{name} needs the '{extra}' extra"):
        settings_with(**{name: SCALED_OUT[name]})


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("CARDGAMES_DEBUG", "maybe"),
        ("CARDGAMES_RATE_LIMITS", "of"),
        ("CARDGAMES_PROXIES", "-1"),
        ("CARDGAMES_PROXIES", "yes"),
        ("CARDGAMES_BOT_PAUSE", "nan"),
        ("CARDGAMES_BOT_PAUSE", "1s"),
        ("CARDGAMES_URL", "cards.example.org"),
        ("CARDGAMES_URL", "https://*"),
        ("CARDGAMES_URL", "https://.example.org"),
        ("CARDGAMES_URL", "https://example.org/cards"),
        ("CARDGAMES_URL", "https://example.org:99999"),
        ("CARDGAMES_EMAIL_URL", "me:hunter2@mail"),
        ("CARDGAMES_EMAIL_URL", "smtp://me:hunter2@mail:port"),
        ("DATABASE_URL", "mysql://me:hunter2@db/cards"),
        ("DATABASE_URL", "postgres://me:hunter2@db:port/cards"),
        ("REDIS_URL", "cache:6379"),
    ],
)
def test_a_bad_value_is_named_and_no_password_repeated(settings_with, name, value):
    with pytest.raises(ImproperlyConfigured, match=f"^{name} must") as raised:
        settings_with(**{name: value})
    assert "hunter2" not in str(raised.value)


KEYS = {
    "CARDGAMES_SECRET_KEY": formats.new_secret_key(),
    "CARDGAMES_PUSH_KEY": formats.new_push_key(),
}


@pytest.mark.parametrize("name", KEYS)
@pytest.mark.parametrize(("value", "reason"), [("", "must be set"), ("hunter2", "must ")])
def test_a_missing_or_bad_key_is_named_and_never_quoted(settings_with, name, value, reason):
    with pytest.raises(ImproperlyConfigured, match=f"^{name} {reason}.*new_keys") as raised:
        settings_with(**KEYS | {name: value})
    assert "hunter2" not in str(raised.value)


@pytest.fixture
def homeless(settings_with, monkeypatch, tmp_path):
    """Reads the settings where no home folder can be made."""
    (tmp_path / "file").touch()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    home = {"HOME": str(tmp_path / "file/home"), "XDG_DATA_HOME": "", "CARDGAMES_DATA_DIR": ""}
    return partial(settings_with, **home)


def test_a_site_with_nothing_to_keep_needs_no_home_folder(homeless, tmp_path):
    folder = homeless(**KEYS, **SCALED_OUT).DATA_DIR
    assert (folder.parent, stat.S_IMODE(folder.stat().st_mode)) == (tmp_path, 0o700)
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize("half", [KEYS, SCALED_OUT], ids=["keys", "database"])
def test_a_site_with_something_to_keep_never_uses_a_temporary_folder(homeless, half):
    with pytest.raises(ImproperlyConfigured, match="set DATABASE_URL, CARDGAMES_SECRET_KEY and"):
        homeless(**half)


@pytest.mark.parametrize("is_link", [False, True])
def test_a_temporary_folder_that_others_could_change_is_refused(homeless, tmp_path, is_link):
    folder = homeless(**KEYS, **SCALED_OUT).DATA_DIR
    if is_link:
        folder.symlink_to(folder.rename(tmp_path / "elsewhere"))
    else:
        folder.chmod(0o777)
    with pytest.raises(ImproperlyConfigured, match="not yours alone"):
        homeless(**KEYS, **SCALED_OUT)


@pytest.mark.parametrize("value", ["http", "0", "65536", "-1", "80.5"])
def test_a_bad_port_stops_serve_alone(settings_with, value):
    settings_with(PORT=value)
    with pytest.raises(ImproperlyConfigured, match=r"^PORT must be a number from 1 to 65535"):
        environment.port("PORT", default=8000)


def test_the_key_is_made_once_and_for_its_owner_alone(tmp_path):
    folder = tmp_path / "new" / "data"
    with ThreadPoolExecutor(8) as pool:
        (key,) = set(pool.map(data_folder.secret_key, [folder] * 8))
    assert len(key) >= 50
    assert key != data_folder.secret_key(tmp_path / "other")
    assert [stat.S_IMODE(p.stat().st_mode) for p in (folder, *folder.iterdir())] == [0o700, 0o600]


def test_an_unusable_folder_or_key_is_explained(tmp_path):
    (tmp_path / "secret_key").touch()
    with pytest.raises(ImproperlyConfigured, match="secret_key is empty"):
        data_folder.secret_key(tmp_path)
    with pytest.raises(ImproperlyConfigured, match="Set CARDGAMES_DATA_DIR"):
        data_folder.secret_key(tmp_path / "secret_key" / "data")


def test_a_home_that_cannot_be_found_is_explained():
    with pytest.raises(ImproperlyConfigured, match="Set CARDGAMES_DATA_DIR to a full path"):
        data_folder.locate("~no-such-user/cards")


@pytest.mark.parametrize(
    ("platform", "xdg", "folder"),
    [
        ("linux", "", "/home/mina/.local/share/cardgames"),
        ("linux", "relative", "/home/mina/.local/share/cardgames"),
        ("linux", "/data", "/data/cardgames"),
        ("darwin", "", "/home/mina/Library/Application Support/cardgames"),
    ],
)
def test_the_default_folder_is_the_systems_usual_one(monkeypatch, platform, xdg, folder):
    monkeypatch.setattr(data_folder, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setenv("HOME", "/home/mina")
    monkeypatch.setenv("XDG_DATA_HOME", xdg)
    assert data_folder.locate("") == Path(folder)


@pytest.mark.django_db
@pytest.mark.skipif(connection.vendor != "sqlite", reason="These are SQLite's settings.")
def test_sqlite_syncs_every_commit_and_locks_as_a_transaction_begins():
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)
    assert connection.transaction_mode == "IMMEDIATE"


def test_the_cache_keeps_the_rate_limits_of_thousands():
    keys = [f"visitor-{number}" for number in range(2000)]
    cache.set_many(dict.fromkeys(keys, 1))
    assert len(cache.get_many(keys)) == len(keys)
