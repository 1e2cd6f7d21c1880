"""/rule: the reference."""
