"""The routes of clubs."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
