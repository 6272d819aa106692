"""The Django app: pages, sockets, the hub and the store. It knows no rule of any game."""
