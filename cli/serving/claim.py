from cli.serving.database_lock import lock_database as claim_database

__all__ = ["claim_database"]
