"""Bots and hints. They think in processes of their own, so that they never hold the GIL."""
