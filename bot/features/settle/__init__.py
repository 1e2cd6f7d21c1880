"""Settling up: /draw, /final and /need."""
