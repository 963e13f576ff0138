"""The benchmarks that fill a database by themselves still fit its tables and its pages."""

import pytest

from tests.bench import admin_lists, careers


@pytest.mark.parametrize("bench", [admin_lists, careers], ids=["admin_lists", "careers"])
def test_a_small_run_times_its_first_pages(db, bench, monkeypatch, capsys):
    for name, value in {"MATCHES": 20, "BATCH": 10, "USERS": 80}.items():
        monkeypatch.setattr(bench, name, value)
    monkeypatch.setattr(bench, "call_command", lambda *arguments, **options: None)
    monkeypatch.setattr(bench, "PAGES", bench.PAGES[:2])
    bench.main()
    assert capsys.readouterr().out.count("ms of processor time") == 2
