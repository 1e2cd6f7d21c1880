"""/league in words."""
