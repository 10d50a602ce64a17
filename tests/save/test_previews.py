"""What a preview says would change."""

from pyrules._model.settings import Settings
from pyrules._views.changes import settings_changes


def test_a_changed_penalty_is_listed_beside_other_settings():
    ours = Settings(extra_attacks="penalty")
    theirs = Settings(extra_attacks="penalty", extra_attack_penalty=5, natural_armor="dr")
    _, penalty = settings_changes(ours, theirs)
    assert penalty == {"what": "Penalty for each extra attack", "how": "2 → 5"}
