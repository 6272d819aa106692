"""The screens that are photographed, and whose layout is checked.

Each feature lists its own as `SCREENS` in a module of this package, which is found by itself.
"""

import pkgutil
from importlib import import_module

from tools.screens.kinds import Screen


def _collect() -> dict[str, Screen]:
    screens: dict[str, Screen] = {}
    for module in pkgutil.iter_modules(__path__):
        if module.name == "kinds":
            continue
        listed = import_module(f"{__name__}.{module.name}").SCREENS
        if taken := sorted(screens.keys() & listed.keys()):
            raise ValueError(f"{module.name}.py lists screens whose names are taken: {taken}")
        screens |= listed
    return screens


SCREENS = _collect()
