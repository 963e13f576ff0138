from django.urls import path

from cardgames.play import chat_targets, recap_views, seat_actions, views
from cardgames.play.lessons import views as lesson_views
from cardgames.play.replays import views as replay_views
from cardgames.play.reviews import views as review_views

urlpatterns = [
    path("games/<slug:slug>/learn/", lesson_views.lesson, name="lesson"),
    path("matches/next/", views.next_match, name="next_match"),
    path("matches/<slug:match_id>/", views.match_page, name="match"),
    path("matches/<slug:match_id>/moves/", views.move, name="move"),
    path("matches/<slug:match_id>/log/", views.log_page, name="match_log"),
    path("matches/<slug:match_id>/recap/", recap_views.playback, name="recap"),
    path("matches/<slug:match_id>/hint/", views.hint, name="hint"),
    path("matches/<slug:match_id>/passing/", views.passing, name="passing"),
    path("matches/<slug:match_id>/targets/", chat_targets.chat_targets, name="chat_targets"),
    path("matches/<slug:match_id>/replay/", replay_views.replay_page, name="replay"),
    path("matches/<slug:match_id>/record/", replay_views.record, name="record"),
    path("matches/<slug:match_id>/review/", review_views.review_page, name="review"),
    path(
        "matches/<slug:match_id>/review/<int:move>/",
        review_views.mistake_page,
        name="review_mistake",
    ),
    path(
        "matches/<slug:match_id>/review/<int:move>/try/",
        review_views.retry_page,
        name="review_retry",
    ),
    path("fairness/", replay_views.fairness, name="fairness"),
    path(
        "matches/<slug:match_id>/standing-order/", seat_actions.change_order, name="standing_order"
    ),
    path(
        "matches/<slug:match_id>/stand-in/",
        seat_actions.replace_silent_players,
        name="replace_silent_players",
    ),
    path(
        "matches/<slug:match_id>/end/", seat_actions.cancel_silent_match, name="cancel_silent_match"
    ),
    path("matches/<slug:match_id>/return/", seat_actions.take_seat_back, name="take_seat_back"),
]
