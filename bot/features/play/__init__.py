"""A hand that is still in play: /can and /waits."""
