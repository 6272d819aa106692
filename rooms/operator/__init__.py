"""The page that `paizhuo serve --open` shows to whoever runs the server."""
