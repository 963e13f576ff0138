from django.urls import include, path, re_path

from cardgames.accounts.names import NAME_IN_PATH
from cardgames.members import friend_views, profile_views

player_patterns = [
    path("", profile_views.profile, name="profile"),
    path("history/", profile_views.history, name="history"),
    path("challenge/", profile_views.challenge, name="challenge"),
    path("request/", friend_views.ask, name="friend_ask"),
    path("request/accept/", friend_views.accept, name="friend_accept"),
    path("request/drop/", friend_views.drop_request, name="friend_drop_request"),
    path("remove/", friend_views.remove, name="friend_remove"),
    path("block/", friend_views.block, name="block"),
    path("unblock/", friend_views.unblock, name="unblock"),
]

urlpatterns = [
    path("friends/", friend_views.friends, name="friends"),
    path("friends/link/", friend_views.replace_link, name="friend_replace_link"),
    path("friends/add/<slug:token>/", friend_views.friend_link, name="friend_link"),
    re_path(f"^players/{NAME_IN_PATH}/", include(player_patterns)),
]
