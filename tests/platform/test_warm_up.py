from pyrules._bridge import Session
from pyrules._bridge.warm_up import rehearse


def test_the_rehearsal_plays_through_to_a_wound():
    """At a real start its faults are swallowed, and would only show as a slower first tap."""
    session = Session()
    rehearse(session)
    [fight] = session.run("home.view", {})["fights"]
    order = session.run("fight.view", {"fight": fight["id"]})["order"]
    assert any(row["hp"] < row["maximum"] for row in order)
