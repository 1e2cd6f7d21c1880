"""What can go wrong with the database, importable without loading SQLAlchemy."""


class DatabaseDownError(Exception):
    """It did not answer, or not in time."""


class NewerDatabaseError(DatabaseDownError):
    """It stops the program at the start. Found later, when a database comes back, it counts as an outage."""

    def __init__(self, version: str) -> None:
        super().__init__(
            f"The database is from a newer release (format {version}) and was left untouched. "
            "Upgrade mahjong-referee, or point DATABASE_URL at another database."
        )
