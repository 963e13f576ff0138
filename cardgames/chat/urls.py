from django.urls import path

from cardgames.chat import views

urlpatterns = [
    path("chat/<slug:room_id>/", views.room_page, name="chat"),
    path("chat/<slug:room_id>/lines/", views.lines, name="chat_lines"),
    path("chat/<slug:room_id>/say/", views.say, name="chat_say"),
    path("chat/<slug:room_id>/read/", views.mark_read, name="chat_read"),
]
