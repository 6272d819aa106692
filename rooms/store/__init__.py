"""Reading and writing rooms. Nothing counts until it is stored here.

`snapshots` and `writes` are plain blocking functions. `Store` runs them off the event loop.
"""
