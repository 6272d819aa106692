"""The rooms that someone is connected to.

A move's way: `consumer` or `polling` -> `commands` -> `room` -> the store -> `audience`.
Pages use `service` alone.
"""
