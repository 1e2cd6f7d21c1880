"""Text that does not go through the lexer: players' names, which keep their case and script, and whole sentences."""
