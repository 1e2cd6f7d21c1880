"""House rules, and the database that keeps them."""
