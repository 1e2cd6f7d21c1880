"""/draw, /final and /need in words."""
