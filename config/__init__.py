"""Settings, the ASGI application and the command line."""
