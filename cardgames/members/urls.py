"""The routes of profiles, friends and settings."""

from django.urls import include, path, re_path

from cardgames.accounts.names import NAME_IN_PATH
from cardgames.members.views import friends, profiles, settings, your_data

player_patterns = [
    path("", profiles.profile, name="profile"),
    path("history/", profiles.history, name="history"),
    path("challenge/", profiles.challenge, name="challenge"),
    path("friend-request/", friends.ask, name="friend_ask"),
    path("friend-request/accept/", friends.accept, name="friend_accept"),
    path("friend-request/drop/", friends.drop_request, name="friend_drop_request"),
    path("unfriend/", friends.remove, name="friend_remove"),
    path("block/", friends.block, name="block"),
    path("unblock/", friends.unblock, name="unblock"),
]

urlpatterns = [
    path("settings/", settings.settings_page, name="settings"),
    path("settings/speed/", settings.staging_speed, name="staging_speed"),
    path("settings/vacation/", settings.vacation, name="vacation"),
    path("settings/vacation/end/", settings.end_vacation, name="end_vacation"),
    path("settings/data/", your_data.download_data, name="download_data"),
    path("settings/delete/", your_data.delete_account, name="delete_account"),
    path("friends/", friends.friends_page, name="friends"),
    path("friends/link/", friends.replace_link, name="friend_replace_link"),
    path("friends/add/<slug:token>/", friends.friend_link, name="friend_link"),
    re_path(f"^players/{NAME_IN_PATH}/", include(player_patterns)),
]
