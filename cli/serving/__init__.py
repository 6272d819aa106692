"""What `paizhuo serve` is made of: the port, the ASGI servers and the workers."""
