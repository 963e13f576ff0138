from django.urls import path

from cardgames.members import views

urlpatterns = [path("settings/", views.settings, name="settings")]
