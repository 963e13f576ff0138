"""Keeps a small site, as this version stores it: `python -m tests.releases.make`.

It writes `tests/releases/<version>/`, in which `data/` is the data folder and `contents.json` says
what it holds. Run it once for each release. The keys and the password guard nothing but this data.
"""

import json
import shutil
import sqlite3
import sys
import tomllib
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from cardgames.hosting import data_folder
from tests import seeded_server
from tests.releases.club import play_next_match, standings, wait_for_the_end
from tests.server import REAL_SETTINGS, ROOT, Server, wait_until
from tests.web import PASSWORD, Visitor, play_on, start_match

VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
SAID = "Good luck, 李雷! 🃏"
LANGUAGES = {"서연": "ko", "Дмитрий": "ru"}
CLUB = "Пятница 금요일"


def fill(server):
    """Does it all as people would, and returns what a test needs to find it again."""
    mina, omar, ines = (Visitor(server).sign_up(name) for name in ("mina", "omar", "ines"))
    guest = Visitor(server).get("/")
    guest.post("/games/earthquake/play/", name="Zoë").move("resign")
    omar.post("/players/mina/friend-request/")
    mina.post("/players/omar/friend-request/accept/")
    ines.post("/players/mina/friend-request/")
    decks = [build_deck(mina, "Outer worlds", fill=""), build_deck(mina, "A start", add="io")]
    finished = [
        finish(mina, omar, slug="earthquake", is_rated="on"),
        finish(mina, omar, slug="entropia"),
        finish(mina, omar, slug="solarcards", options="budget"),
    ]
    running = [
        begin(mina, guest, slug="earthquake", clock="3d"),
        begin(mina, omar, slug="entropia", clock="none"),
        begin(mina, omar, slug="solarcards", clock="1d", deck=decks[0]["path"].split("/")[-2]),
    ]
    (flag,) = mina.find(r'"(/chat/\w+/lines/1/report/)"')
    mina.post(flag, reason="spam")
    server.shell(f"User.objects.create_superuser('root', password={PASSWORD!r})")
    terms = {"most_seats": 3, "clock": "3d", "is_public": "yes", "friends": "mina"}
    return {
        "password": PASSWORD,
        "session": next(cookie.value for cookie in mina.cookies if cookie.name == "sessionid"),
        "guest_link": guest.get("/accounts/guest/").find(r'(/accounts/guest/\w{20}/)"')[0],
        "table": omar.post("/games/earthquake/tables/new/", **terms).path,
        "rating": server.shell("print(Rating.objects.get(user__username='mina').points)"),
        "said": SAID,
        "decks": decks,
        "finished": finished,
        "running": running,
        "languages": LANGUAGES,
        "club": run_club(mina, *(sign_up_in(server, *each) for each in LANGUAGES.items())),
        "daily": play_daily_deal(mina),
        "review": review(mina, finished[0]["path"]),
    }


def sign_up_in(server, name, language):
    return Visitor(server).sign_up(name).post("/language/", language=language)


def build_deck(owner, name, **change):
    path = owner.post("/decks/solarcards/new/").path
    owner.post(f"{path}rename/", name=name).post(f"{path}cards/", **change)
    return {"path": path, "text": owner.get(f"{path}download/").html}


def begin(host, other, moves=12, **form):
    start_match(host, other, **form)
    (room,) = other.find(r'data-url="(/chat/\w+/)"')
    other.post(f"{room}say/", text=SAID).get(host.path)
    play_on(host, other, moves=moves, choose=Random(0).choice)
    return {"path": host.path, "last_move": host.get().move_number, "actions": host.actions}


def finish(host, other, **form):
    match = begin(host, other, moves=10_000, **form)
    record = json.loads(host.get(f"{match['path']}record/").html)
    assert record["ended"] == "played"
    return {"path": match["path"], "last_move": match["last_move"]} | {
        field: record[field] for field in ("seed_hash", "places", "version")
    }


def run_club(organiser, *others):
    path = organiser.post("/clubs/", name=CLUB).path
    link = organiser.find(r"/clubs/join/\w+/")[0]
    for other in others:
        other.post(link)
    (room,) = others[0].find(r'data-url="(/chat/\w+/)"')
    others[0].post(f"{room}say/", text=SAID)
    players = (organiser, *others)
    return {
        "name": CLUB,
        "path": path,
        "link": link,
        "finished": finish_cup(path, players),
        "running": begin_swiss(path, players),
    }


def start_tournament(club, players, slug, **form):
    organiser, tomorrow = players[0], datetime.now(UTC) + timedelta(days=1)
    form |= {"clock": "3d", "starts_at": f"{tomorrow:%Y-%m-%dT%H:%M}"}
    path = organiser.post(f"/tournaments/new/?game={slug}&club={club.split('/')[-2]}", **form).path
    for player in players:
        player.post(f"{path}entry/")
    organiser.post(f"{path}start/")
    return path


def finish_cup(club, players):
    form = {"name": "The cup", "format": "knockout", "table_size": 3}
    path = start_tournament(club, players, "earthquake", **form)
    play_next_match(path, players, moves=10_000)
    wait_for_the_end(path, players[0])
    return {"path": path, "standings": standings(path, players[0])}


def begin_swiss(club, players):
    """Leaves it in the first of two rounds, in which one player has a bye."""
    form = {"name": "The Swiss", "format": "swiss", "table_size": 2, "round_count": 2}
    path = start_tournament(club, players, "solarcards", options="budget", **form)
    last_move = play_next_match(path, players, moves=12)[0].get().move_number
    return {"path": path, "last_move": last_move, "standings": standings(path, players[0])}


def play_daily_deal(player):
    path, choose = player.post("/daily/earthquake/play/").path, Random(0).choice
    while f"{path}review/" not in player.get().html:
        wait_until(lambda: player.get().actions or f"{path}review/" in player.html)
        play_on(player, moves=1, choose=choose)
    stored = review(player, path)
    results = f"/daily/earthquake/?day={player.server.shell('print(Deal.objects.get().day)')}"
    (result,) = player.get(results).find(r'class="deal-result">([^<]+)')
    return {"results": results, "result": result, "review": stored}


def review(player, match):
    path = f"{match}review/"
    wait_until(lambda: "<progress" not in player.get(path).html)
    return {"path": path, "accuracies": player.find(r"<b>(\d+)</b> accuracy")}


def keep(source, folder):
    """Only the database and the keys: `serve` makes the rest again."""
    folder.mkdir(parents=True)
    for key in data_folder.keys(source):
        shutil.copyfile(key, folder / key.name)
    with closing(sqlite3.connect(source / data_folder.DATABASE)) as database:
        database.execute("VACUUM INTO ?", [str(folder / data_folder.DATABASE)])


def main():
    if (folder := Path(__file__).with_name(VERSION)).exists():
        sys.exit(f"{folder} exists. Raise the project's version or, if unreleased, delete it.")
    with Server(REAL_SETTINGS, empty=True, program=seeded_server.PROGRAM) as server:
        contents = fill(server)
    contents = {"made_at": datetime.now(UTC).isoformat(timespec="seconds"), **contents}
    keep(server.data_dir, folder / "data")
    (folder / "contents.json").write_text(json.dumps(contents, indent=2) + "\n")
    print(f"Wrote {folder}")


if __name__ == "__main__":
    main()
