"""The rooms that someone is connected to. docs/live-layer.md has a map.

Code outside this package uses only `service` and `routing`.
"""
