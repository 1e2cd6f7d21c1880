"""/read: a hand from a screenshot or a photo."""
