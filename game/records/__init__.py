"""Looking back on ended rounds: reading, checking and replaying records, and adding them up."""
