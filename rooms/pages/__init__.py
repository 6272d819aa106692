"""The pages around a game: the lobby, the table, the big screen, links and errors."""
