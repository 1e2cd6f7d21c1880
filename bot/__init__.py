"""Mahjong Referee: the Discord bot and its terminal."""
