"""Scoring a win: /riichi, /hk, /riichi-hand, /hk-hand, /points and /table."""
