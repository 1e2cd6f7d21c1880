"""Mahjong Referee: the Discord bot and its terminal."""

import os

# ONNX Runtime reports to Microsoft unless this is set before it is imported.
# It is set here because the bot, the tests and the tools all import this package first.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
