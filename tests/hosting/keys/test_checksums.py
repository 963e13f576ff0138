"""A server whose keys are not those of the database."""

import pytest
from django.core.management import CommandError

from cardgames.hosting.backups import create
from cardgames.hosting.keys import checksums
from tests.server import Server


@pytest.fixture
def folder(settings, tmp_path, transactional_db):
    settings.DATA_DIR = tmp_path
    (tmp_path / "secret_key").write_text("key")
    checksums.record()
    return tmp_path


@pytest.mark.parametrize("name", ["secret_key", "push_key"])
@pytest.mark.parametrize(("text", "reason"), [("other", "another {} than"), ("\n", "{} is empty")])
def test_no_backup_is_made_with_a_wrong_key(folder, name, text, reason):
    (folder / name).write_text(text)
    with pytest.raises(CommandError, match=reason.format(name)):
        create.save(folder / "site.zip")


def test_a_key_that_was_pasted_with_a_line_break_is_the_same_key(folder):
    (folder / "secret_key").write_text("key\n")
    create.save(folder / "site.zip")
    assert (folder / "site.zip").exists()


def test_a_lost_key_stops_the_start_until_a_new_one_is_accepted():
    server = Server()
    (server.data_dir / "secret_key").unlink()
    refusal = server.run("serve", "--port", server.port, check=False).stderr
    assert f"another secret_key than {server.data_dir} holds" in refusal
    server.run(refusal.split()[-1])
    with server:
        assert "Stop every server" in server.run("accept_keys", check=False).stderr
