from django.urls import path

from rooms.history import analysis, evenings, exports, replay, results, retry, rounds

urlpatterns = [
    path("r/<code>/rounds/", rounds.history_page, name="history"),
    path("r/<code>/rounds/<int:number>/", replay.replay_page, name="replay"),
    path("r/<code>/rounds/<int:number>.json", replay.record_json, name="record"),
    path("r/<code>/rounds/<int:number>/frames.json", replay.frames_json),
    path("r/<code>/rounds/<int:number>/retry.json", retry.retry_json),
    path("r/<code>/rounds/<int:number>/review/<int:seat>.json", analysis.review_json),
    path("r/<code>/rounds/<int:number>/analysis.json", analysis.analysis_json),
    path("r/<code>/standings.json", rounds.standings_json, name="standings"),
    path("r/<code>/evenings/", evenings.evenings_page, name="evenings"),
    path("r/<code>/evenings.json", evenings.evenings_json),
    path("r/<code>/results.json", results.results_json),
    path("r/<code>/export.json", exports.export_json, name="export_json"),
    path("r/<code>/export.csv", exports.export_csv, name="export_csv"),
]
