"""Collects static files under hashed names for `serve`, or serves their sources for `runserver`."""

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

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
# Matches imports from the same folder only, so that their relative URLs stay valid when inlined.
STYLE_IMPORT = re.compile(r'@import url\("([\w-]+\.css)"\);')
# A comment that opens a line, unless it is a licence or names a source map.
STYLE_COMMENT = re.compile(r"^ */\*(?![!#]).*?\*/", re.DOTALL | re.MULTILINE)


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Manifest storage that also inlines CSS imports and rewrites JS imports to hashed names.

    It drops the stylesheets' comments too. Imports must not be circular.
    """

    patterns = (*CompressedManifestStaticFilesStorage.patterns, ("*.js", (MODULE_IMPORT,)))

    def post_process(self, paths: dict[str, Any], **options: Any) -> Iterator[Any]:
        for name in [name for name in paths if name.endswith(".css")]:
            file = Path(self.path(name))
            file.write_text(STYLE_COMMENT.sub("", _inline_imports(file)), encoding="utf-8")
            paths[name] = (self, name)
        yield from super().post_process(paths, **options)


def _inline_imports(file: Path) -> str:
    """Inlines a stylesheet's imports, which block painting and would load only six at a time."""
    text = file.read_text(encoding="utf-8")
    return STYLE_IMPORT.sub(lambda found: _inline_imports(file.with_name(found[1])), text)


def collect_if_changed() -> None:
    """Runs `collectstatic` if any source file has changed since it last ran."""
    root = Path(settings.STATIC_ROOT)
    stamp, fingerprint = root / "fingerprint", _fingerprint()
    if stamp.exists() and stamp.read_text() == fingerprint:
        return
    # Without `clear`, a changed file that bears an older date would be passed over.
    call_command("collectstatic", interactive=False, clear=root.exists(), verbosity=0)
    stamp.write_text(fingerprint)


def use_sources() -> None:
    """Serves each file from its source, uncached. Call it before any page is rendered."""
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
