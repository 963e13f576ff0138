"""The routes of the home page, the games' pages and tables."""

from django.urls import include, path, re_path

from cardgames.accounts.names import NAME_IN_PATH
from cardgames.lobby.views import games, home, invitations, table_actions, table_page

table_patterns = [
    path("", table_page.table_page, name="table"),
    path("kit/", table_actions.change_choices, name="table_seat_choices"),
    path("leave/", table_actions.leave, name="table_leave"),
    path("bots/", table_actions.add_bot, name="table_add_bot"),
    path("seats/<int:seat_id>/remove/", table_actions.remove_seat, name="table_remove_seat"),
    path("friends/", invitations.invitable, name="table_invitable"),
    re_path(f"^friends/{NAME_IN_PATH}/invite/$", invitations.invite, name="table_invite"),
    path(
        "invitations/<int:invitation_id>/withdraw/",
        table_actions.withdraw_invitation,
        name="table_withdraw_invitation",
    ),
    path("clock/", table_actions.change_clock, name="table_clock"),
    path("start/", table_actions.start, name="table_start"),
    path("cancel/", table_actions.cancel, name="table_cancel"),
    path("link/", table_actions.replace_link, name="table_replace_link"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("games/<slug:slug>/", games.game_page, name="game"),
    path("games/<slug:slug>/play/", games.play_a_bot, name="play_a_bot"),
    path("games/<slug:slug>/tables/new/", games.new_table, name="new_table"),
    path("games/<slug:slug>/tables/length/", games.table_length, name="table_length"),
    path("games/<slug:slug>/scoring/dismiss/", games.dismiss_scoring, name="dismiss_scoring"),
    path("tables/<slug:table_id>/", include(table_patterns)),
    path("join/<slug:token>/", table_page.join, name="join"),
    path("matches/<slug:match_id>/rematch/", table_actions.rematch, name="rematch"),
]
