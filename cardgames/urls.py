from django.contrib import admin
from django.urls import URLPattern, path

urlpatterns = [
    path("admin/", admin.site.urls),
]

websocket_urlpatterns: list[URLPattern] = []
