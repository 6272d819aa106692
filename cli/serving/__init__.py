"""What `paizhuo serve` is made of: the port, the serving processes and the tunnel."""
