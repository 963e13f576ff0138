"""The routes of clubs."""

from django.urls import URLPattern, URLResolver, include, path

from cardgames.clubs.views import joining, managing, pages, webhook

member_patterns = [
    path("", managing.member_page, name="club_member"),
    path("remove/", managing.remove_member, name="club_remove_member"),
    path("organiser/", managing.make_organiser, name="club_make_organiser"),
    path("hand-on/", managing.hand_on, name="club_hand_on"),
]

club_patterns: list[URLPattern | URLResolver] = [
    path("", pages.club_page, name="club"),
    path("members/", pages.members, name="club_members"),
    path("leaderboards/<slug:slug>/", pages.leaderboard, name="club_leaderboard"),
    path("leave/", joining.leave, name="club_leave"),
    path("manage/", managing.manage, name="club_manage"),
    path("webhook/", webhook.club_webhook, name="club_webhook"),
    path("link/", managing.replace_link, name="club_replace_link"),
    path("step-down/", managing.step_down, name="club_step_down"),
    path("close/", managing.close, name="club_close"),
    path("members/<int:membership_id>/", include(member_patterns)),
]

urlpatterns = [
    path("clubs/", joining.your_clubs, name="clubs"),
    path("clubs/join/<slug:token>/", joining.join, name="club_join"),
    path("clubs/<slug:club_id>/", include(club_patterns)),
]
