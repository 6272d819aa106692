"""In place of PyInstaller's own hook, which takes all of Django with all its languages."""

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

# Django imports these by name, so the packager cannot find them by reading the code.
hiddenimports = [
    module
    for package in (
        *("conf.locale.en", "conf.locale.zh_Hans", "contrib.staticfiles", "core", "middleware"),
        *("db.backends.sqlite3", "db.migrations", "db.models", "template", "templatetags"),
    )
    for module in collect_submodules(f"django.{package}")
]
datas = collect_data_files(
    "django", includes=["conf/locale/en/**/*.mo", "conf/locale/zh_Hans/**/*.mo", "views/templates"]
)
