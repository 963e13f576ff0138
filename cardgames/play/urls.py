from django.urls import path

from cardgames.play import views

urlpatterns = [
    path("matches/<slug:match_id>/", views.match_page, name="match"),
    path("matches/<slug:match_id>/moves/", views.move, name="move"),
]
