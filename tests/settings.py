"""The site's settings, on data of their own whatever the environment says."""

import atexit
import os
import shutil
import tempfile

for name in [name for name in os.environ if name.startswith("CARDGAMES_")]:
    del os.environ[name]
for name in ("DATABASE_URL", "REDIS_URL"):
    os.environ[name] = os.environ.get(f"TEST_{name}", "")
if os.environ["REDIS_URL"]:
    # Each pytest-xdist worker empties a numbered database of its own.
    os.environ["REDIS_URL"] += "/" + os.environ.get("PYTEST_XDIST_WORKER", "0").removeprefix("gw")
os.environ["CARDGAMES_DATA_DIR"] = tempfile.mkdtemp(prefix="cardgames-tests-")
atexit.register(shutil.rmtree, os.environ["CARDGAMES_DATA_DIR"], ignore_errors=True)

from cardgames.settings import *  # noqa: E402, F403
from cardgames.settings import DATA_DIR, DATABASES, MIDDLEWARE, STORAGES  # noqa: E402

if not os.environ["DATABASE_URL"]:
    # A file, since threads that race for an in-memory database do not wait for its lock.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
MIDDLEWARE.remove("servestatic.middleware.ServeStaticMiddleware")
BOT_PAUSE = 0.0
# So that no test can post to a real service. A test that needs a host lists its own receiver.
WEBHOOK_HOSTS = []
