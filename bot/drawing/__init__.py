"""PNG pictures of tiles and scoring tables."""
