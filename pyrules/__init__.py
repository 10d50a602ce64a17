"""Riposte's rules engine."""
