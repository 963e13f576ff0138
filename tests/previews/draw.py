"""Draws the pictures of link previews from the games' own cards, into `static/`.

.venv/bin/python -m tests.previews.draw
"""

import os
import struct
import zlib
from base64 import b64decode, b64encode
from pathlib import Path
from urllib.parse import urlsplit

import django
import numpy as np
from playwright.sync_api import sync_playwright

from tests.browser.conftest import find_browser

HERE = Path(__file__).parent
STATIC = HERE.parent.parent / "static"
WIDTH, HEIGHT = 1200, 630
OTHERS = [("site", "baize", ""), ("club", "baize", "friends"), ("tournament", "night", "trophy")]
READ_PIXELS = """async (png) => {
  const image = new Image();
  image.src = `data:image/png;base64,${png}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data } = canvas.getImageData(0, 0, image.width, image.height);
  return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
}"""


def page_html():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.template import engines

    from games import registry

    template = engines["django"].from_string((HERE / "pictures.html").read_text())
    return template.render({"games": registry.current(), "others": OTHERS})


def palette_of(pixels):
    """Returns 256 colours and each pixel's index, by splitting the group that varies most."""
    packed = pixels.astype(np.uint32) @ [1 << 16, 1 << 8, 1]
    values, which, counts = np.unique(packed, return_inverse=True, return_counts=True)
    colours, weights = (values[:, None] >> [16, 8, 0] & 255).astype(float), np.sqrt(counts)

    def group(members):
        mean = np.average(colours[members], axis=0, weights=counts[members])
        return weights[members] @ (colours[members] - mean) ** 2, mean, members

    groups = [group(np.arange(len(colours)))]
    while len(groups) < min(256, len(colours)):
        groups.sort(key=lambda each: each[0].sum())
        spread, mean, members = groups.pop()
        is_above = colours[members, spread.argmax()] > mean[spread.argmax()]
        groups += [group(members[is_above]), group(members[~is_above])]
    indexes = np.zeros(len(colours), np.uint8)
    for index, (_spread, _mean, members) in enumerate(groups):
        indexes[members] = index
    return np.array([mean for _, mean, _ in groups]).round().astype(np.uint8), indexes[which]


def indexed_png(rgba):
    """It is about a quarter of the size of the browser's own PNG."""
    palette, indexes = palette_of(np.frombuffer(rgba, np.uint8).reshape(-1, 4)[:, :3])
    rows = np.insert(indexes.reshape(HEIGHT, WIDTH), 0, 0, axis=1)
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", WIDTH, HEIGHT, 8, 3, 0, 0, 0),
        b"PLTE" + palette.tobytes(),
        b"IDAT" + zlib.compress(rows.tobytes(), 9),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def main():
    html = page_html()

    def answer(route):
        """Answers every request from the disk, so that nothing is fetched."""
        path = urlsplit(route.request.url).path
        if path.startswith("/static/"):
            route.fulfill(path=STATIC / path.removeprefix("/static/"))
        else:
            route.fulfill(body=html, content_type="text/html")

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
        page.route("**/*", answer)
        page.goto("http://localhost/")
        for picture in page.locator("[data-file]").all():
            shot = b64encode(picture.screenshot(animations="disabled")).decode()
            file = STATIC / picture.get_attribute("data-file")
            size = file.write_bytes(indexed_png(b64decode(page.evaluate(READ_PIXELS, shot))))
            print(f"{file.relative_to(STATIC)}: {size // 1024} KB")


if __name__ == "__main__":
    main()
