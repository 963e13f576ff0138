from django.urls import path

from cardgames.members import vacation_views, views

urlpatterns = [
    path("settings/", views.settings, name="settings"),
    path("settings/vacation/", vacation_views.vacation, name="vacation"),
    path("settings/vacation/end/", vacation_views.end_vacation, name="end_vacation"),
]
