"""Shorthand for the spells that go on acting after they are cast."""

from typing import Any

from pyrules._content.outcomes import Does, Gives


def _left_behind(feature: str, does: Does, **fields: Any) -> Does:
    return does.but(on_user=Gives(grants=(feature,), choice=lambda each: each.name, **fields))


def each_round(does: Does, **fields: Any) -> Does:
    """It comes again by itself as its caster's turn starts, on whoever is in it."""
    return _left_behind("spell each turn", does, **fields)


def again(does: Does, **fields: Any) -> Does:
    """Its caster can use it again, for a standard action."""
    return _left_behind("spell again", does, **fields)


def when_entered(does: Does, **fields: Any) -> Does:
    """It waits. The GM uses it on whoever walks into it."""
    return _left_behind("spell again freely", does, **fields)


def inside(*parts: Any, **fields: Any) -> Gives:
    """An effect that lasts for as long as its bearer is in the area, and then for any duration given."""
    return Gives(*parts, **{"rounds": None, "ends_on": "source", **fields})
