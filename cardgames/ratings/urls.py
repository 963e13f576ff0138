from django.urls import path

from cardgames.ratings import views

urlpatterns = [
    path("leaderboards/", views.usual_leaderboard, name="leaderboards"),
    path("leaderboards/<slug:slug>/", views.leaderboard, name="leaderboard"),
    path(
        "leaderboards/<slug:slug>/friends/",
        views.leaderboard,
        {"among_friends": True},
        name="friends_leaderboard",
    ),
]
