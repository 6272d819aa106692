"""The data folder and the database: opening, locking and migrating them, the key, and backups."""
