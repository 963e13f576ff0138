"""Extracts the messages from the source. As `make messages`, it merges them into the catalogues."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import polib

ROOT = Path(__file__).parents[2]
LOCALE = ROOT / "cardgames/locale"
SOURCES = (ROOT / "cardgames", ROOT / "games", ROOT / "templates")
NOT_SOURCE = shutil.ignore_patterns("__pycache__", "locale", "migrations", "static")


def catalogue_paths():
    return sorted(LOCALE.glob("*/LC_MESSAGES/django.po"))


def key_of(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


@cache
def extract(sources=SOURCES):
    """The messages in these folders. It works on a copy, since Django writes beside each file."""
    env = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    command = [sys.executable, "-P", "-m", "django", "makemessages", "--all", "--keep-pot"]
    command += ["--add-location=file", "--extension=html,txt,py,js"]
    with TemporaryDirectory() as folder:
        for source in sources:
            shutil.copytree(source, Path(folder, source.name), ignore=NOT_SOURCE)
        Path(folder, "locale").mkdir()
        subprocess.run(command, cwd=folder, env=env, check=True)
        messages = polib.pofile(f"{folder}/locale/django.pot")
    # With no date in the header, the same source always gives the same catalogue.
    messages.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    return messages


def merge(messages, path):
    """Adds new messages and drops old ones. A reworded one keeps its translation, as fuzzy."""
    with TemporaryDirectory() as folder:
        template, merged = f"{folder}/django.pot", f"{folder}/django.po"
        messages.save(template)
        subprocess.run(["msgmerge", "-q", "--previous", "-o", merged, path, template], check=True)
        subprocess.run(["msgattrib", "--no-obsolete", "--no-wrap", "-o", path, merged], check=True)


def main():
    if not shutil.which("xgettext"):
        sys.exit("This needs GNU gettext: apt-get install gettext, or brew install gettext.")
    for path in catalogue_paths():
        merge(extract(), path)
        catalogue = polib.pofile(str(path))
        to_do = len(catalogue) - len(catalogue.translated_entries())
        print(f"{path.relative_to(ROOT)}: {len(catalogue)} messages, {to_do} to translate")


if __name__ == "__main__":
    main()
