"""A room's tables: who sits where, their rounds, and what each is waiting for."""
