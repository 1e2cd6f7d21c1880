"""/game: keeps the score of a whole game. `docs/architecture.md` follows `/game win` through these files."""
