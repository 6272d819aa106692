"""The referee for real cards: reads them as people type them, and has a game judge them."""
