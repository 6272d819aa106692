"""Looking back on an evening: its rounds, replays, standings and exports.

These routes read ended rounds only. `rooms.middleware.RoomGuard` has checked the room's code.
"""
