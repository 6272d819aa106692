from django.urls import include, path

urlpatterns = [path("", include("rooms.urls"))]

handler400 = "rooms.pages.errors.bad_request"
handler403 = "rooms.pages.errors.forbidden"
handler404 = "rooms.pages.errors.not_found"
handler500 = "rooms.pages.errors.server_error"
