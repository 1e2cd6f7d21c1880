"""/read in words."""
