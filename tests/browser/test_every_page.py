"""Axe on every route that serves a page, and whether its translations fit a phone.

The routes come from the URLconf, so none is left out.
"""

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
    """`tests.sample_site` on a server: the server, its paths and visitors' cookies."""
    with Server() as site:
        world = json.loads(site.shell(FURNISH))
        yield site, world["paths"], world["cookies"]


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


def phone_of(new_page, site, jar):
    page = new_page(**PHONE, reduced_motion="reduce")
    page.allowed_errors += ["status of 403", "status of 404"]
    page.context.add_cookies([{"name": n, "value": v, "url": site.url} for n, v in jar.items()])
    return page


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
    site, paths, cookies = furnished
    addresses = [site.url + path for path in paths if path.startswith("/admin/") == in_admin]
    seen, found = {}, []
    for visitor in visitors:
        page = phone_of(new_page, site, cookies[visitor])
        # This way it is compiled once for all the visitor's pages.
        page.add_init_script(AXE_SCRIPT)
        for address, has_new_parts in new_pages(page, addresses, seen):
            page.goto(address)
            # Dark changes only colours, and those belong to the parts that a page is made of.
            at_fault = faults(page) + (faults_in_dark(page) if has_new_parts else [])
            found += [f"{address} as {visitor}: {fault}" for fault in at_fault]
    assert len(seen) > 20
    assert not found, "\n".join(found)


@pytest.fixture(params=["ko", "ru"])
def language(request, furnished):
    site = furnished[0]
    site.shell(f"User.objects.update(language={request.param!r})")
    yield request.param
    site.shell("User.objects.update(language='en')")


def test_no_translated_page_is_wider_than_a_phone(furnished, new_page, language):
    site, paths, cookies = furnished
    addresses = [site.url + path for path in paths if not path.startswith("/admin/")]
    seen, too_wide = {}, []
    for visitor in ("mina", "stranger"):
        page = phone_of(new_page, site, cookies[visitor] | {"django_language": language})
        for address, _has_new_parts in new_pages(page, addresses, seen):
            page.goto(address)
            assert page.evaluate("document.documentElement.lang") == language, address
            if page.evaluate("document.documentElement.scrollWidth") > PHONE["viewport"]["width"]:
                too_wide.append(f"{address} as {visitor}")
    assert len(seen) > 20
    assert not too_wide
