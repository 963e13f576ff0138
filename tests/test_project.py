"""The wheel, the Makefile's refusals and the test run itself."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
import tomllib
from gettext import GNUTranslations
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.hosting.http_requests import broken_assets
from tests.server import ROOT, Server

KOREAN = "cardgames/locale/ko/LC_MESSAGES/django.mo"


@pytest.fixture(scope="module")
def sdist(tmp_path_factory):
    (path,) = SdistBuilder(str(ROOT)).build(directory=str(tmp_path_factory.mktemp("sdist")))
    return path


@pytest.fixture(scope="module")
def unpacked_wheel(sdist, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    with ZipFile(build(unpack(sdist, folder), "standard")) as archive:
        archive.extractall(folder / "site-packages")
    return folder / "site-packages"


def unpack(sdist, folder):
    """The sdist holds what Git does, so this is also what an install from a Git URL builds."""
    with tarfile.open(sdist) as archive:
        for member in archive:
            (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
            (folder / member.name).write_bytes(archive.extractfile(member).read())
    (source,) = folder.iterdir()
    assert list(source.rglob("*.mo")) == []
    with (source / KOREAN).with_suffix(".po").open("a", encoding="utf-8") as catalogue:
        catalogue.write('\nmsgid "A probe"\nmsgstr "탐침"\n')
    return source


def build(source, version):
    """Builds a wheel where no program, such as gettext's, can be found."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", "")
        (wheel,) = WheelBuilder(str(source)).build(directory=str(source.parent), versions=[version])
    return wheel


def in_korean(root, message):
    with (root / KOREAN).open("rb") as file:
        return GNUTranslations(file).gettext(message)


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("[!.]*") if path.is_file()}


@pytest.mark.parametrize("folder", ["templates", "static"])
def test_the_wheel_holds_every_template_and_static_file(unpacked_wheel, folder):
    assert files_in(unpacked_wheel / "cardgames" / folder) == files_in(ROOT / folder)


def test_the_wheel_adds_only_our_two_packages(unpacked_wheel):
    names = {path.name for path in unpacked_wheel.iterdir() if path.suffix != ".dist-info"}
    assert names == {"cardgames", "games"}


def test_the_wheel_serves_the_site_with_its_styles_and_admin(unpacked_wheel):
    program = [sys.executable, "-m", "cardgames"]
    server = Server({"PYTHONPATH": str(unpacked_wheel)}, program=program)
    del server.env["DJANGO_SETTINGS_MODULE"]
    with server:
        where = server.shell("from django.conf import settings; print(settings.BASE_DIR)")
        assert where == str(unpacked_wheel.resolve() / "cardgames")
        assert broken_assets(server) == []
        probe = "t.activate('ko'); print(ascii(t.gettext('A probe')))"
        assert server.shell(f"from django.utils import translation as t; {probe}") == ascii("탐침")


def test_the_wheel_holds_every_catalogue_compiled(unpacked_wheel):
    sources = {path.relative_to(ROOT) for path in ROOT.glob("cardgames/locale/**/*.po")}
    compiled = {path.relative_to(unpacked_wheel) for path in unpacked_wheel.rglob("*.mo")}
    assert compiled == {path.with_suffix(".mo") for path in sources}
    assert in_korean(unpacked_wheel, "A probe") == "탐침"


def test_an_editable_install_compiles_the_catalogues_in_place(sdist, tmp_path):
    source = unpack(sdist, tmp_path)
    with ZipFile(build(source, "editable")) as archive:
        assert [name for name in archive.namelist() if name.endswith(".mo")] == []
    assert in_korean(source, "A probe") == "탐침"


@pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")
def test_make_run_compiles_a_changed_catalogue_without_gettext(tmp_path):
    shutil.copy(ROOT / "Makefile", tmp_path)
    (tmp_path / "manage.py").touch()
    (tmp_path / KOREAN).parent.mkdir(parents=True)
    command = [shutil.which("make"), "run", "--old-file=.venv/ready-run"]
    command.append(f"BIN={Path(sys.executable).parent}")
    for text in ("one", "two"):
        (tmp_path / KOREAN).with_suffix(".po").write_text(f'msgid "A probe"\nmsgstr "{text}"\n')
        subprocess.run(command, cwd=tmp_path, env={"PATH": ""}, check=True)
        assert in_korean(tmp_path, "A probe") == text
        os.utime(tmp_path / KOREAN, (1, 1))


@pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")
@pytest.mark.parametrize(
    ("python", "message"),
    [
        (
            '[ "$1" = -V ] && echo Python 3.9.6',
            "needs Python 3.11 or newer, but found Python 3.9.6",
        ),
        ('case "$2" in *ensurepip*) exit 1;; esac', "lacks its venv module"),
    ],
)
def test_make_says_what_is_wrong_with_python(tmp_path, python, message):
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "python").write_text(f"#!/bin/sh\n{python}\n")
    (tmp_path / "python").chmod(0o755)
    command = ["make", "run", "PYTHON=./python"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode != 0
    assert message in done.stderr
    assert not (tmp_path / ".venv").exists()


@pytest.mark.parametrize(
    ("ci", "status", "message"),
    [("", 0, "THE BROWSER TESTS DID NOT RUN"), ("true", 1, "CI must run the browser tests")],
)
def test_a_missing_browser_is_a_loud_skip_but_fails_in_ci(tmp_path, ci, status, message):
    env = os.environ | {"TEST_BROWSER": str(tmp_path / "none"), "CI": ci}
    command = [sys.executable, "-m", "pytest", "-pno:cacheprovider", "tests/browser/test_checks.py"]
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert done.returncode == status
    assert message in done.stdout
    assert "apt-get install chromium" in done.stdout


def test_tests_keep_their_data_in_a_temporary_folder(settings):
    assert settings.DATA_DIR.name.startswith("cardgames-tests-")


def test_a_command_under_the_test_settings_leaves_the_real_data_folder_alone():
    server = Server(empty=True)
    server.run("check", "--settings", "tests.settings")
    assert not server.data_dir.exists()


def test_the_docs_name_every_variable():
    variables = re.findall(r'env\.\w+\(\s*"(\w+)"', (ROOT / "cardgames/settings.py").read_text())
    docs = (ROOT / "docs/settings.md").read_text()
    assert "CARDGAMES_URL" in variables
    assert [name for name in variables if f"`{name}`" not in docs] == []


def test_every_dependency_is_pinned_to_a_version_that_the_project_allows():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = dict(line.split()[0].split("==") for line in lines if not line.startswith("#"))
    for group in (project["dependencies"], *project["optional-dependencies"].values()):
        for wanted in map(Requirement, group):
            assert pins[canonicalize_name(wanted.name)] in wanted.specifier


@pytest.mark.parametrize("page", ["README.md", "docs/hosting.md", "docs/settings.md"])
def test_every_documented_install_takes_the_pinned_versions(page):
    installs = re.findall(r"pip install[^`\n]*", (ROOT / page).read_text())
    assert installs
    assert [line for line in installs if "constraints.txt" not in line] == []


def test_the_commit_hooks_run_every_check_from_the_projects_own_tools():
    recipe = (ROOT / "Makefile").read_text().partition("\ncheck:")[2].partition("\n\n")[0]
    tools = re.findall(r"\$\(BIN\)/(python -m \w+|python manage.py \w+|ruff \w+|[\w-]+)", recipe)
    hooks = (ROOT / ".pre-commit-config.yaml").read_text()
    assert "ruff check" in tools
    assert [tool for tool in tools if f"entry: .venv/bin/{tool}" not in hooks] == []
    assert re.findall(r"repo: (.*)", hooks) == ["local"]


def test_the_guide_for_contributors_names_files_that_exist():
    guide = (ROOT / "docs/contributing.md").read_text()
    paths = re.findall(r"\b(?:cardgames|games|static|templates|tests)/[\w/]+\.\w+", guide)
    assert "cardgames/matches/gate.py" in paths
    assert [path for path in paths if not (ROOT / path).exists()] == []
