"""Django's settings, read from the environment. `docs/settings.md` lists the variables."""

import sys
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
from django.http.request import split_domain_port

from cardgames.common.limits import MAX_REQUEST_BYTES
from cardgames.hosting import data_folder, logs
from cardgames.hosting import environment as env
from cardgames.hosting.keys import formats

# Lets classes such as `ModelAdmin[Match]` be subscripted at run time, as their type stubs are.
django_stubs_ext.monkeypatch()

# A wheel carries `templates` and `static` inside the package; a clone has them beside it.
PACKAGE_DIR = Path(__file__).resolve().parent
BASE_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent

DEBUG = env.flag("CARDGAMES_DEBUG", default=False)
# The keys from CARDGAMES_SECRET_KEY and CARDGAMES_PUSH_KEY. Empty if the data folder has them.
ENVIRONMENT_KEYS = env.keys()
POSTGRESQL = env.database("DATABASE_URL")
# True if the data folder is disposable, because the keys and the database are elsewhere.
DISKLESS = bool(ENVIRONMENT_KEYS and POSTGRESQL)
DATA_DIR = data_folder.prepare(env.text("CARDGAMES_DATA_DIR"), must_persist=not DISKLESS)
# `restore` must run even if the key file is empty: it signs nothing, and it recovers the key.
SECRET_KEY = ENVIRONMENT_KEYS.get(formats.SECRET_KEY) or data_folder.secret_key(
    DATA_DIR, is_needed=sys.argv[1:2] != ["restore"]
)
data_folder.make_private(DATA_DIR)

# The public address, with no closing slash. Without one, `serve` allows the host it listens on.
SITE_URL = env.site_url("CARDGAMES_URL")
SITE_HOST = split_domain_port(urlsplit(SITE_URL).netloc)[0]
# `serve` sets this to its own address, for links in mail when there is no public one.
LISTENING_URL = "http://127.0.0.1:8000"
ALLOWED_HOSTS = [SITE_HOST] if SITE_URL else ["localhost", "127.0.0.1", "[::1]"]
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SITE_URL.startswith("https:")
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if SESSION_COOKIE_SECURE else 0
# The proxy redirects to HTTPS, and HSTS must not cover subdomains, which may be other sites.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W008", "security.W021"]
# `asgi.py` applies what these proxies forward, so `REMOTE_ADDR` is always the client's address.
PROXIES = env.count("CARDGAMES_PROXIES", default=0)
RATE_LIMITS = env.flag("CARDGAMES_RATE_LIMITS", default=True)
ADMISSION = env.choice("CARDGAMES_ADMISSION", "open", "members", "club")
DATA_UPLOAD_MAX_MEMORY_SIZE = MAX_REQUEST_BYTES

INSTALLED_APPS = [
    "cardgames.demo",
    "cardgames.moderation",
    "cardgames.members",
    "cardgames.previews",
    "cardgames.tournaments",
    "cardgames.daily",
    "cardgames.play",
    "cardgames.reviews",
    "cardgames.lobby",
    "cardgames.matches",
    "cardgames.clubs",
    "cardgames.chat",
    "cardgames.decks",
    "cardgames.notifications",
    "cardgames.ratings",
    "cardgames.accounts",
    "cardgames.hosting",
    "cardgames.realtime",
    "cardgames.common",
    "allauth",
    "allauth.account",
    "django_htmx",
    "servestatic",
    "template_partials",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
]

MIDDLEWARE = [
    "cardgames.hosting.security.headers.BrowserPolicyMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "cardgames.common.cache_control.NeverCacheMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "cardgames.common.submissions.middleware.SubmitOnceMiddleware",
    "cardgames.accounts.auth.sessions.RenewingSessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "cardgames.accounts.languages.StoredLanguageMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "cardgames.previews.middleware.LinkPreviewMiddleware",
    "cardgames.accounts.auth.admission.PrivateSiteMiddleware",
    "cardgames.accounts.bans.BanMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "cardgames.hosting.security.nul_bytes.NulByteMiddleware",
]

ROOT_URLCONF = "cardgames.urls"
ASGI_APPLICATION = "cardgames.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["cardgames.common.submissions.tags", "cardgames.common.templatetags.bidi"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "cardgames.accounts.auth.admission.context",
                "cardgames.moderation.announcements.context",
            ],
        },
    },
]
FORM_RENDERER = "cardgames.common.forms.Renderer"

SQLITE = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / data_folder.DATABASE,
    "OPTIONS": {
        "init_command": (
            "PRAGMA journal_mode=WAL;"
            # Sync each commit, so a move is on disk before it is broadcast. macOS needs both.
            "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;"
            # Overwrite deleted rows, whatever this SQLite build's default is.
            "PRAGMA secure_delete=ON"
        ),
        # A transaction takes the write lock as it begins, so what it reads cannot go stale.
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
    },
}
DATABASES: dict[str, dict[str, Any]] = {"default": POSTGRESQL or SQLITE}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CHANNEL_LAYERS: dict[str, dict[str, Any]]
CACHES: dict[str, dict[str, Any]]
if REDIS_URL := env.redis_url("REDIS_URL"):
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {
                "hosts": [{"address": REDIS_URL, "socket_connect_timeout": 1, "socket_timeout": 2}],
                # Redis pub/sub ignores database numbers, so the prefix keeps sites apart.
                "prefix": f"cardgames{urlsplit(REDIS_URL).path}.",
            },
        }
    }
    CACHES = {
        "default": {
            "BACKEND": "cardgames.hosting.redis_cache.FallbackRedisCache",
            "LOCATION": REDIS_URL,
        }
    }
else:
    CHANNEL_LAYERS = {"default": {"BACKEND": "cardgames.realtime.channel_layer.InProcessLayer"}}
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
            # allauth counts its rate limits here, and the default of 300 keys would evict them.
            "OPTIONS": {"MAX_ENTRIES": 100_000},
        }
    }
SEVERAL_SERVERS = bool(REDIS_URL) and DATABASES["default"] is not SQLITE

MAIL = env.mail("CARDGAMES_EMAIL_URL")
MAIL_ENABLED = bool(MAIL)
globals().update(MAIL or {"EMAIL_BACKEND": "django.core.mail.backends.dummy.EmailBackend"})
EMAIL_TIMEOUT = 20
DEFAULT_FROM_EMAIL = env.text("CARDGAMES_EMAIL_FROM", f"cardgames@{SITE_HOST or 'localhost'}")
# The only hosts that pushes are posted to: Apple's, Google's, Mozilla's and Microsoft's.
PUSH_SERVICES = env.hosts(
    "CARDGAMES_PUSH_SERVICES",
    default=[
        "*.push.apple.com",
        "fcm.googleapis.com",
        "jmt17.google.com",  # Chromium's, outside its stable channel.
        "*.push.services.mozilla.com",
        "*.notify.windows.com",
    ],
)

# The only hosts that webhooks are posted to. The word "none" turns webhooks off.
WEBHOOK_HOSTS = env.hosts(
    "CARDGAMES_WEBHOOK_HOSTS", default=["discord.com", "hooks.slack.com", "ntfy.sh"]
)
if WEBHOOK_HOSTS == ["none"]:
    WEBHOOK_HOSTS = []

# Warnings and errors go to stderr alone. Django's mail to ADMINS would carry local variables.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "logging.Formatter" if DEBUG else f"{logs.__name__}.RedactingFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "formatter": "plain",
            "filters": [logs.redact_paths, logs.shorten_security_errors],
        }
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "WARNING" if DEBUG else "ERROR"},
        "daphne": {"level": "ERROR"},
        # It logs a traceback each second while Redis is away. `broadcast` says so once.
        "channels_redis": {"level": "CRITICAL"},
    },
}

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"cardgames.accounts.auth.passwords.{rule}"}
    for rule in ("MinimumLengthValidator", "CommonPasswordValidator", "SimilarityValidator")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60

ACCOUNT_ADAPTER = "cardgames.accounts.auth.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "signup": "cardgames.accounts.forms.SignupForm",
    "login": "cardgames.accounts.forms.LoginForm",
    "change_password": "cardgames.accounts.forms.ChangePasswordForm",
    "reset_password": "cardgames.notifications.forms.ResetPasswordForm",
    "reset_password_from_key": "cardgames.moderation.forms.ResetByLinkForm",
}
ACCOUNT_PASSWORD_RESET_TOKEN_GENERATOR = "cardgames.accounts.auth.reset_tokens.ResetTokens"
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "password2*", "email"]
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_EMAIL_VERIFICATION = "none"
# Households share addresses, and refusing one would tell a stranger that it has an account.
ACCOUNT_UNIQUE_EMAIL = False
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""
# The "ip" limits are generous, since friends on one Wi-Fi share an address. A "key" is the name or
# e-mail address that was typed.
ACCOUNT_RATE_LIMITS = RATE_LIMITS and {
    # Tries that fail count too, so these give a club of 60 on one network two each.
    "signup": "120/10m/ip",
    "guest": "120/10m/ip",
    "login": "120/m/ip",
    "login_failed": "120/5m/ip,10/5m/key",
    "reset_password": "20/10m/ip,3/10m/key",
    "reset_password_from_key": "20/m/ip",
    "change_password": "10/5m/user",
    "manage_email": "10/5m/user",
    "request_notice": "5/10m/user",
}

# Each has a catalogue in `locale/`, and is named here in its own words.
LANGUAGES = [("en", "English"), ("ko", "한국어"), ("ru", "Русский")]
LANGUAGE_CODE = "en"
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
LANGUAGE_COOKIE_AGE = SESSION_COOKIE_AGE
TIME_ZONE = "UTC"
FORMAT_MODULE_PATH = "cardgames.common.formats"

STATIC_URL = "/static/"
STATICFILES_DIRS = [BASE_DIR / "static"]
STATIC_ROOT = DATA_DIR / "static"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "cardgames.hosting.static_files.HashedStorage"},
}

# Seconds that a bot waits before it moves, so that a person can follow its play.
BOT_PAUSE = env.seconds("CARDGAMES_BOT_PAUSE", default=0.9)
# The background jobs that `realtime.loop` runs in each server process.
DUE_WORK = [
    "cardgames.matches.bots.due_seats.run",
    "cardgames.realtime.background.run",
    "cardgames.daily.closing.run",
    "cardgames.tournaments.running.job.run",
    "cardgames.lobby.tables.expiry.run",
    "cardgames.members.personal_data.retention.run",
    "cardgames.members.personal_data.club_retention.run",
    "cardgames.matches.timing.live_clocks.run",
    "cardgames.matches.timing.reminders.run",
    "cardgames.matches.timing.silence_warnings.run",
    "cardgames.clubs.webhooks.run",
    "cardgames.notifications.outbox.enqueue.run",
    "cardgames.notifications.outbox.worker.run",
    "cardgames.notifications.cleanup.run",
    "cardgames.moderation.announcements.run",
    "cardgames.hosting.sqlite_checkpoints.run",
]
# The functions that `matches.timing.downtime` gives a gap to, for other apps' deadlines.
DEADLINE_SHIFTS = ["cardgames.tournaments.running.downtime.make_up_for"]
