"""Reading from and writing to a terminal, for the commands that run without Django."""
