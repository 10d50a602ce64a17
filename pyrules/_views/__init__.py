"""Turns state into what a screen shows."""
