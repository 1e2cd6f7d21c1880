"""/houserules in words."""
