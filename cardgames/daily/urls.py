from django.urls import path

from cardgames.daily import views

urlpatterns = [
    path("daily/", views.todays_deals, name="daily"),
    path("daily/<slug:slug>/", views.day_results, name="daily_results"),
    path("daily/<slug:slug>/play/", views.play, name="daily_play"),
    path("matches/<slug:match_id>/daily/", views.try_result, name="daily_try"),
]
