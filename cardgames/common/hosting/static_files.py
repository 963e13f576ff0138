"""Styles, scripts and images: under hashed names for a site, from their sources for a developer."""

import hashlib
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from servestatic.storage import CompressedManifestStaticFilesStorage

# The quoted path in `from "./a.js"`, `import "./a.js"` or `import("./a.js")`. Django's own
# patterns also match the type comments in htmx's scripts, which name files that do not exist.
MODULE_IMPORT = (
    r"""(?P<matched>(?P<keyword>\b(?:from|import)[\s(]*)["'](?P<url>\.\.?/[^"'\s]+\.js)["'])""",
    '%(keyword)s"%(url)s"',
)


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Also points each script's imports at hashed names. Imports must not form a circle."""

    patterns = (*CompressedManifestStaticFilesStorage.patterns, ("*.js", (MODULE_IMPORT,)))


def collect_if_changed() -> None:
    """Bring `STATIC_ROOT` up to date."""
    root = Path(settings.STATIC_ROOT)
    stamp, fingerprint = root / "fingerprint", _fingerprint()
    if stamp.exists() and stamp.read_text() == fingerprint:
        return
    # Without `clear`, a changed file that bears an older date would be passed over.
    call_command("collectstatic", interactive=False, clear=root.exists(), verbosity=0)
    stamp.write_text(fingerprint)


def use_sources() -> None:
    """Serve each file from where it is edited, uncached. Call it before any page is rendered."""
    settings.STORAGES["staticfiles"] = {
        "BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"
    }
    settings.SERVESTATIC_USE_FINDERS = settings.SERVESTATIC_AUTOREFRESH = True
    settings.SERVESTATIC_MAX_AGE = 0


def _fingerprint() -> str:
    sources = [found for finder in finders.get_finders() for found in finder.list([])]
    digest = hashlib.sha256()
    for name, storage in sorted(sources, key=lambda found: found[0]):
        digest.update(name.encode() + b"\0" + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()
