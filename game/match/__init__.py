"""A match, apart from any room: its plan, its standings, and who sits with whom in each stage."""
