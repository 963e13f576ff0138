"""The routes of tournaments."""

from django.urls import path
from django.views.defaults import page_not_found as pending

urlpatterns = [
    path("tournaments/new/", pending, {"exception": None}, name="new_tournament"),
    path("tournaments/join/<slug:token>/", pending, name="tournament_join"),
    path("tournaments/<slug:tournament_id>/", pending, name="tournament"),
    path(
        "tournaments/<slug:tournament_id>/standings.csv", pending, name="tournament_standings_csv"
    ),
]
