"""The admin translates the English that reports and the audit log have copied."""

from django.utils import translation

from cardgames.accounts.models import Sanction, User
from cardgames.moderation.models import Report
from cardgames.moderation.reports.evidence import full_name
from cardgames.moderation.staff.audit_log import record
from tests.play.pages import client_for


def test_a_report_translates_the_label_of_a_guest():
    guest = User(username="visitor", display_name="Дима", is_guest=True)
    with translation.override("ru"):
        assert "(гость) (@visitor)" in Report(player_name=full_name(guest)).shown_name


def test_recent_actions_translate_their_subjects(mina):
    host = User.objects.create_superuser("host", language="ru")
    record(host, Sanction(pk=1, user=mina, kind=Sanction.Kind.WARNING), "")
    page = client_for(host).get("/admin/").text
    assert "Предупреждение: " in page.partition("recent-actions-module")[2]
