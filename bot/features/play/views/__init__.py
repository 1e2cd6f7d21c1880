"""/can and /waits in words."""
