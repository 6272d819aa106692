"""The database is the truth, and this package is the way to it.

`snapshots` and `writes` are plain blocking functions. `Store` runs them off the event loop.
"""
