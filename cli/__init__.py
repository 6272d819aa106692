"""The `paizhuo` command: its subcommands, what they print, and running a server."""
