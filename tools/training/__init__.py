"""Makes the two nets in `bot/vision` from synthetic scenes. See docs/pictures.md."""
