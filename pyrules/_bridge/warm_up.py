"""Work that is the same at every start, done once before the worker takes a snapshot of Python's memory."""

import gc
from importlib import import_module


def warm_up() -> None:
    """Every later start repeats the state left here, so chance must come from `os.urandom`, not `random`."""
    for module in ("_bridge.home", "_bridge.campaign", "_bridge.fight", "_flow"):
        import_module(f"pyrules.{module}")
    # What exists now lives for good, so no collection need ever walk it.
    gc.freeze()
