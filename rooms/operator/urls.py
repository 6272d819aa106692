from django.urls import path

from rooms.operator import views

urlpatterns = [
    path("", views.page, name="operator"),
    path("enter", views.enter),
    path("status", views.status),
    path("qr", views.qr),
    path("rooms", views.rooms),
    path("rooms/<code>/reopen", views.reopen),
    path("backup", views.back_up),
    path("share", views.share, {"on": True}),
    path("unshare", views.share, {"on": False}),
    path("stop", views.stop),
]
