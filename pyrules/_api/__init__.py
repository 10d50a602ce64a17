"""The public API: a thin face on the engine, so that the model stays free to change.

The page imports this package as it starts. So whatever is large is imported where it is used.
"""
