"""/game in words."""
