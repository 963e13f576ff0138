"""The ASGI application and its middleware. Run it with `serve`, which also starts the job loop."""

import os
from typing import Any

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardgames.settings")
# This sets Django up, which must come before any import of a model.
pages = get_asgi_application()

from channels.auth import AuthMiddlewareStack
from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import re_path

from cardgames.accounts.auth.admission import refuse_anonymous_sockets
from cardgames.accounts.auth.socket_logins import close_when_login_ends
from cardgames.accounts.bans import refuse_banned_sockets
from cardgames.accounts.languages import in_readers_language
from cardgames.accounts.presence import track_presence
from cardgames.common.asgi import refuse_socket
from cardgames.common.submissions.disconnects import ignore_post_disconnects
from cardgames.hosting.security.cookies import cookies_by_port
from cardgames.hosting.security.origins import same_origin_only
from cardgames.hosting.security.proxies import behind_proxies, local_health_checks
from cardgames.hosting.server.request_queues import queue_requests
from cardgames.hosting.server.socket_limits import limit_sockets, queue_handshakes
from cardgames.urls import websocket_urlpatterns

# The type stubs of Django's routes know only views, and those of Channels want their own routes.
routes: list[Any] = [*websocket_urlpatterns, re_path("", refuse_socket)]  # type: ignore[arg-type]
routed = close_when_login_ends(track_presence(in_readers_language(URLRouter(routes))))
admitted = refuse_anonymous_sockets(refuse_banned_sockets(routed))
sockets = queue_handshakes(same_origin_only(AuthMiddlewareStack(limit_sockets(admitted))))
http = local_health_checks(queue_requests(ignore_post_disconnects(pages)))
by_protocol = ProtocolTypeRouter({"http": http, "websocket": sockets})
application = behind_proxies(cookies_by_port(by_protocol))
