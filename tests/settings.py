"""The real settings on a throwaway data folder, whatever the developer's shell has set."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name in ("DATABASE_URL", "REDIS_URL") or name.startswith("PAIZHUO_"):
        del os.environ[name]
os.environ["PAIZHUO_DATA"] = tempfile.mkdtemp(prefix="paizhuo-tests-")
atexit.register(shutil.rmtree, os.environ["PAIZHUO_DATA"], ignore_errors=True)

from config.settings import *  # noqa: E402, F403
