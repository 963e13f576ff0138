"""The site as an ASGI application. Run it with `serve`, which also starts the loop of due work."""

import os

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardgames.settings")
# This sets Django up, which must come before any import of a model.
pages = get_asgi_application()

from channels.auth import AuthMiddlewareStack
from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import re_path

from cardgames.common.hosting.guards import behind_proxies, refuse_socket, same_origin_only
from cardgames.urls import websocket_urlpatterns

routes = URLRouter([*websocket_urlpatterns, re_path("", refuse_socket)])
sockets = same_origin_only(AuthMiddlewareStack(routes))
application = behind_proxies(ProtocolTypeRouter({"http": pages, "websocket": sockets}))
