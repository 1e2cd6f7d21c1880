"""Scored wins in words."""
