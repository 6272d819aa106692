"""Who is in a room, whether they are here, and which browser each of them is."""
