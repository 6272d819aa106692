"""Cards, games and the room's state machine. Pure: time and secrets come in as arguments."""
