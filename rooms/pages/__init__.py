"""The pages around a game: the lobby, the table, the big screen, the referee, links and errors."""
