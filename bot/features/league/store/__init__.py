"""What /league reads from the database, and changes in it."""
