"""The wheel, the Makefile's refusals and the test run itself."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.hosting.http_requests import broken_assets
from tests.server import ROOT, Server


@pytest.fixture(scope="module")
def unpacked_wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with ZipFile(wheel) as archive:
        archive.extractall(folder / "site-packages")
    return folder / "site-packages"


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
