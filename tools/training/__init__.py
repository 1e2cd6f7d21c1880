"""Makes the two nets in `bot/features/picture/vision` from synthetic scenes. See docs/pictures.md."""
