"""Looking back on an evening, and the referee for real cards.

These routes read ended rounds only. `rooms.middleware.RoomGuard` has checked the room's code.
"""
