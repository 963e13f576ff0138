"""Axe on every route that serves a page. The routes come from the URLconf, so none is left out."""

import json
import re

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from tests.browser.checks import COLOUR_RULES, faults
from tests.browser.players import PHONE
from tests.server import Server

NAMED_AFTER_MODELS = re.compile(r"\b(?:app|column|field|model)-\w+ ?")
FURNISH = """
    import json
    from tests.play.pages import client_for
    from tests.sample_site import World, all_routes

    world, host = World(), User.objects.create_superuser("host")
    cookies = world.cookies | {"mina": client_for(world.mina).cookies}
    cookies["host"] = client_for(host).cookies
    print(json.dumps({
        "paths": [world.path(route) for route in all_routes()],
        "cookies": {who: {n: c.value for n, c in jar.items()} for who, jar in cookies.items()},
    }))
"""


@pytest.fixture(scope="module")
def furnished(browser):
    """`tests.sample_site` on a server: its address, paths and visitors' cookies."""
    with Server() as site:
        world = json.loads(site.shell(FURNISH))
        yield site.url, world["paths"], world["cookies"]


def shape(html):
    """The same for two pages that differ only in their words, such as the admin's histories."""
    content = NAMED_AFTER_MODELS.sub("", html[html.index("<main") : html.index("</main>")])
    return frozenset(re.findall(r'<(\w+)(?:[^>]*? class="([^"]*)")?', content))


def new_pages(page, addresses, seen):
    """Each address that serves a page not yet `seen`, and whether any part of that page is new."""
    for address in addresses:
        html = page.request.get(address, max_redirects=0).body().decode(errors="replace")
        if "<!DOCTYPE html>" in html:
            name, parts = (address, re.search("(?s)<title>(.*?)</title>", html)[1]), shape(html)
            if name not in seen and parts not in seen.values():
                has_new_parts = bool(parts.difference(*seen.values()))
                seen[name] = parts
                yield address, has_new_parts


def faults_in_dark(page):
    page.emulate_media(color_scheme="dark")
    found = [f"in dark, {fault}" for fault in faults(page, COLOUR_RULES)]
    page.emulate_media(color_scheme="light")
    return found


@pytest.mark.parametrize(
    ("visitors", "in_admin"),
    [(("mina", "stranger", "guest"), False), (("host",), True)],
    ids=["site", "admin"],
)
def test_every_page_fits_a_phone_and_passes_axe(furnished, new_page, visitors, in_admin):
    url, paths, cookies = furnished
    addresses = [url + path for path in paths if path.startswith("/admin/") == in_admin]
    seen, found = {}, []
    for visitor in visitors:
        page = new_page(**PHONE, reduced_motion="reduce")
        # This way it is compiled once for all the visitor's pages.
        page.add_init_script(AXE_SCRIPT)
        page.allowed_errors += ["status of 403", "status of 404"]
        jar = cookies[visitor].items()
        page.context.add_cookies([{"name": n, "value": value, "url": url} for n, value in jar])
        for address, has_new_parts in new_pages(page, addresses, seen):
            page.goto(address)
            # Dark changes only colours, and those belong to the parts that a page is made of.
            at_fault = faults(page) + (faults_in_dark(page) if has_new_parts else [])
            found += [f"{address} as {visitor}: {fault}" for fault in at_fault]
    assert len(seen) > 20
    assert not found, "\n".join(found)
