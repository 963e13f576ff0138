from django.contrib import admin
from django.urls import URLPattern, include, path

urlpatterns = [
    path("", include("cardgames.accounts.urls")),
    path("", include("cardgames.members.urls")),
    path("admin/", admin.site.urls),
]

websocket_urlpatterns: list[URLPattern] = []
