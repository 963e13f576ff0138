"""Starts Firefox and WebKitGTK under Selenium. Given each program's path, it downloads nothing."""

import os
import shutil
import subprocess
import warnings
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

from tests.server import ROOT

# With no name to look up, nothing can reach beyond the test's own address.
FIREFOX_OFFLINE = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
    "app.normandy.enabled": False,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}
# Without the first, Firefox ignores the last of those preferences.
FIREFOX_ENV = {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1", "MOZ_CRASHREPORTER_DISABLE": "1"}
# There is no desktop and no graphics card.
WEBKIT_ENV = {
    "GDK_BACKEND": "x11",
    "GSETTINGS_BACKEND": "memory",
    "NO_AT_BRIDGE": "1",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
}
# MiniBrowser's window is never narrower than its toolbar.
NARROW_TOOLBAR = "* { min-width: 0; padding-left: 0; padding-right: 0; }"


def find(*names):
    """Also looks where `.ci/run` puts geckodriver, and where Debian keeps MiniBrowser."""
    folders = [os.environ["PATH"], ROOT / ".tools/bin", *Path("/usr/lib").glob("*/webkit2gtk-4.*")]
    path = os.pathsep.join(map(str, folders))
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


def firefox_programs():
    chosen = os.environ.get("TEST_FIREFOX")
    return find(chosen) if chosen else find("firefox-esr", "firefox"), find("geckodriver")


def webkit_programs():
    return find("MiniBrowser"), find("WebKitWebDriver"), find("Xvfb")


@contextmanager
def firefox(home):
    """A desktop's window. The browser keeps its files and its log in the folder `home`."""
    options = webdriver.FirefoxOptions()
    options.binary_location, geckodriver = firefox_programs()
    options.add_argument("--headless")
    for name, value in FIREFOX_OFFLINE.items():
        options.set_preference(name, value)
    # With no graphics card, drawing sixty frames a second takes most of its time.
    options.set_preference("layout.frame_rate", 15)
    env = _environment(home) | FIREFOX_ENV
    service = webdriver.FirefoxService(geckodriver, log_output=str(home / "log"), env=env)
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(home, *arguments):
    """A phone's window. MiniBrowser makes no requests of its own."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location, webdriver_program, xvfb = webkit_programs()
    for argument in ("--automation", *arguments):
        options.add_argument(argument)
    theme = home / ".config/gtk-3.0/gtk.css"
    theme.parent.mkdir(parents=True)
    theme.write_text(NARROW_TOOLBAR)
    with _screen(xvfb) as display:
        env = _environment(home) | WEBKIT_ENV | {"DISPLAY": display}
        service = webdriver.WebKitGTKService(
            webdriver_program, log_output=str(home / "log"), env=env
        )
        # Selenium's class for WebKitGTK makes a call that Selenium itself has deprecated.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            driver = webdriver.WebKitGTK(options, service)
        with driver:
            driver.set_window_size(360, 780)
            yield driver


def _environment(home):
    """Keeps a browser out of the user's own profile and caches."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return kept | {"HOME": str(home)}


@contextmanager
def _screen(xvfb):
    """Xvfb takes a free display, and prints its number once it is ready."""
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield f":{int(process.stdout.readline())}"
        finally:
            process.terminate()
