from django.urls import path

from cardgames.members import data_views, vacation_views, views

urlpatterns = [
    path("settings/", views.settings, name="settings"),
    path("settings/vacation/", vacation_views.vacation, name="vacation"),
    path("settings/vacation/end/", vacation_views.end_vacation, name="end_vacation"),
    path("settings/data/", data_views.download_data, name="download_data"),
    path("settings/delete/", data_views.delete_account, name="delete_account"),
    path(
        "admin/accounts/user/<int:pk>/erase/",
        data_views.admin_delete_account,
        name="admin_delete_account",
    ),
]
