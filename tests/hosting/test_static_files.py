import os

import pytest
from django.contrib.staticfiles.storage import staticfiles_storage

from cardgames.hosting import static_files


@pytest.fixture
def sources(settings, tmp_path):
    folder = tmp_path / "sources"
    (folder / "play").mkdir(parents=True)
    (folder / "socket.js").write_text("export const version = 1;")
    settings.STATICFILES_DIRS = [folder]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATIC_ROOT = tmp_path / "collected"
    settings.STORAGES = {"staticfiles": {"BACKEND": f"{static_files.__name__}.HashedStorage"}}
    return folder


def collected(name):
    static_files.collect_if_changed()
    with staticfiles_storage.open(staticfiles_storage.stored_name(name)) as file:
        return file.read().decode()


@pytest.mark.parametrize(
    "script",
    [
        'import { version } from "../socket.js";',
        "import {\n  version,\n} from '../socket.js'",
        'import "../socket.js";',
        'export * from "../socket.js";',
        'await import("../socket.js");',
    ],
)
def test_imports_between_scripts_use_hashed_names(sources, script):
    (sources / "play/table.js").write_text(script)
    assert collected("play/table.js").count(staticfiles_storage.stored_name("socket.js")) == 1


def test_a_stylesheet_is_joined_to_those_that_it_imports(sources):
    (sources / "play/table.css").write_text('/* Why. */@import url("dock.css");main{}')
    (sources / "play/dock.css").write_text("nav{}")
    assert collected("play/table.css") == "nav{}main{}"


def test_unchanged_files_are_not_collected_again(sources, settings):
    static_files.collect_if_changed()
    (settings.STATIC_ROOT / "witness").touch()
    static_files.collect_if_changed()
    assert (settings.STATIC_ROOT / "witness").exists()


def test_a_changed_file_is_collected_whatever_its_date(sources):
    static_files.collect_if_changed()
    (sources / "socket.js").write_text("export const version = 2;")
    os.utime(sources / "socket.js", (0, 0))
    assert collected("socket.js") == "export const version = 2;"
