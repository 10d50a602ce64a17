"""Exact odds for attacks and stunts, and forecasts from fights played many times."""
