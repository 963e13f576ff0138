import gzip
import json
import re

import msgspec
from django.apps import apps

from cardgames.accounts.models import Block, User
from cardgames.chat.send import say
from cardgames.members.personal_data import download
from cardgames.members.personal_data.inventory import PERSONAL_FIELDS, RELATED_ROWS, Export
from cardgames.members.views import your_data as data_views
from games import earthquake
from games.engine import records
from tests.matches.playing import move, start
from tests.members.factories import downloaded, finished_table, table_of
from tests.play.pages import client_for
from tests.server import ROOT

DOWNLOAD = "/settings/data/"
DOCS = ROOT / "docs" / "your-data.md"


def test_every_field_that_points_at_a_person_has_a_place_in_download_and_deletion():
    pointing = {
        f"{model._meta.label}.{field.name}"
        for model in apps.get_models(include_auto_created=True)
        for field in model._meta.local_fields
        if field.related_model is User
    }
    assert pointing == {held.field for held in PERSONAL_FIELDS}


def test_every_field_of_the_account_is_downloaded_or_deliberately_left_out():
    left_out = {"id", "password", "name_key", "folded_name"}
    left_out |= {"display_name_key", "folded_display_name"}
    left_out |= {"is_active", "is_deleted", "is_kept_guest", "has_new_warning"}
    assert {field.name for field in User._meta.fields} == {*download.ACCOUNT_FIELDS, *left_out}


def test_the_download_has_records_of_finished_matches_and_no_secrets(mina, omar, ines):
    User.objects.filter(pk=omar.pk).update(email="omar@example.com")
    finished, running = finished_table(mina, omar), table_of(mina, omar)
    move(running.match)
    say(running.room_id, mina, "Mine")
    say(running.room_id, omar, "Not mine")
    Block.objects.create(blocker=ines, blocked=mina)
    response = client_for(mina).get(DOWNLOAD)
    data = response.json()
    assert response["Content-Disposition"] == 'attachment; filename="cardgames-mina.json"'
    assert [line["text"] for line in data["chat_lines"]] == ["Mine"]
    record, no_record = (match["record"] for match in data["matches"])
    records.verify(earthquake.GAME, records.from_json(json.dumps(record)))
    assert (record["seed"], no_record) == (finished.match.seed, None)
    for secret in (running.match.seed, running.token, mina.password, "omar@", '"ines"'):
        assert secret not in response.text


def test_the_download_has_exactly_the_keys_that_the_docs_promise(mina, omar):
    rows = re.findall(r"^\| `(\w+)` \|.*\| (`.*`) \|$", DOCS.read_text(), re.MULTILINE)
    promised = {section: re.findall(r"`(\w+)`", keys) for section, keys in rows}
    start(mina, omar)
    data = downloaded(mina)
    downloads = [held.download for held in (*PERSONAL_FIELDS, *RELATED_ROWS)]
    exports = [each for each in downloads if isinstance(each, Export)]
    given = {export.section: list(export.columns) for export in exports}
    assert promised == given | {"account": [*data["account"]], "matches": [*data["matches"][0]]}
    assert (data["format"], set(data)) == (1, {"format", "made_at", *promised})


def test_the_download_lists_rows_with_random_ids_oldest_first(mina, omar, clock):
    opened = []
    for _table in range(5):
        opened.append(table_of(mina, omar))
        clock.shift(1)
    data = downloaded(mina)
    assert [table["id"] for table in data["tables_hosted"]] == [table.pk for table in opened]
    assert [match["id"] for match in data["matches"]] == [table.match_id for table in opened]


def test_matches_are_read_a_batch_at_a_time(mina, omar, clock, monkeypatch):
    for _table in range(5):
        finished_table(mina, omar)
    whole, batches, read_moves = b"".join(download.json_chunks(mina)), [], download._moves_of_ended
    monkeypatch.setattr(download, "MATCHES_AT_ONCE", 2)
    monkeypatch.setattr(
        download, "_moves_of_ended", lambda batch: batches.append(len(batch)) or read_moves(batch)
    )
    assert b"".join(download.json_chunks(mina)) == whole == msgspec.json.format(whole, indent=2)
    assert batches == [2, 2, 1]


def test_a_large_download_is_never_held_uncompressed(mina, monkeypatch):
    monkeypatch.setattr(data_views, "MAX_UNCOMPRESSED_BYTES", 100)
    client = client_for(mina)
    browsers = client.get(DOWNLOAD, headers={"Accept-Encoding": "gzip, br"})
    scripts = client.get(DOWNLOAD)
    assert browsers["Content-Encoding"] == "gzip"
    assert browsers["Content-Disposition"].endswith('.json"')
    assert "Content-Encoding" not in scripts
    assert scripts["Content-Disposition"].endswith('.json.gz"')
    for response in (browsers, scripts):
        assert json.loads(gzip.decompress(response.content))["account"]["username"] == "mina"


def test_downloads_are_limited(mina, monkeypatch):
    monkeypatch.setattr(data_views, "MAX_DOWNLOADS_PER_HOUR", 1)
    client = client_for(mina)
    assert client.get(DOWNLOAD).status_code == 200
    assert "Try again later" in client.get(DOWNLOAD, follow=True).text
