"""The root URL configuration, for pages and for WebSockets."""

from django.contrib import admin
from django.urls import include, path

from cardgames.accounts.bans import open_to_banned
from cardgames.clubs.sockets import ClubSocket
from cardgames.hosting.health import healthz
from cardgames.lobby.sockets import HomeSocket
from cardgames.play.sockets.consumers import match_socket
from cardgames.realtime.nudges import NudgeSocket

handler500 = "cardgames.common.optional_writes.server_error"

urlpatterns = [
    path("", include("cardgames.lobby.urls")),
    path("", include("cardgames.play.urls")),
    path("", include("cardgames.daily.urls")),
    path("", include("cardgames.tournaments.urls")),
    path("", include("cardgames.clubs.urls")),
    path("", include("cardgames.chat.urls")),
    path("", include("cardgames.decks.urls")),
    path("", include("cardgames.notifications.urls")),
    path("", include("cardgames.ratings.urls")),
    path("", include("cardgames.accounts.urls")),
    path("", include("cardgames.members.urls")),
    path("", include("cardgames.moderation.urls")),
    path("healthz", open_to_banned(healthz), name="healthz"),
    path("admin/", admin.site.urls),
]

# Channels routes with Django's `path`, whose type stubs know only views.
websocket_urlpatterns = [
    path("matches/<slug:match_id>/socket/", match_socket),  # type: ignore[arg-type]
    path("home/socket/", HomeSocket.as_asgi()),  # type: ignore[arg-type]
    path("clubs/<slug:club_id>/socket/", ClubSocket.as_asgi()),  # type: ignore[arg-type]
    path("nudges/<str:topics>/", NudgeSocket.as_asgi()),  # type: ignore[arg-type]
]
