"""The script that draws the tile set; the bot ships only its output."""
