"""The routes of the house rules, a player's own sanctions, reporting and announcements."""

from django.urls import path, re_path

from cardgames.accounts.names import NAME_IN_PATH
from cardgames.moderation.views import (
    announcements,
    house_rules,
    own_sanctions,
    reports,
    text_reports,
)

urlpatterns = [
    path("house-rules/", house_rules.house_rules, name="house_rules"),
    path("standing/", own_sanctions.own_sanctions, name="own_sanctions"),
    path("standing/warning/", own_sanctions.warning, name="warning"),
    path("standing/<int:sanction_id>/acknowledge/", own_sanctions.acknowledge, name="acknowledge"),
    path("standing/<int:sanction_id>/appeal/", own_sanctions.appeal, name="appeal"),
    path("report/", reports.choose_line, name="choose_line"),
    path("chat/<slug:room_id>/lines/<int:number>/report/", reports.report_line, name="report_line"),
    re_path(f"^players/{NAME_IN_PATH}/report/$", reports.report_player, name="report_player"),
    path("clubs/<slug:club_id>/report/", text_reports.report_club, name="report_club"),
    path(
        "tournaments/<slug:tournament_id>/report/",
        text_reports.report_tournament,
        name="report_tournament",
    ),
    path("announcements/<int:mark>/dismiss/", announcements.dismiss, name="dismiss_announcement"),
]
