"""A match as a room plays it. `game.match` has its plan, its standings and its seatings."""
