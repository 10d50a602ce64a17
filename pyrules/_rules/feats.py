"""Warnings about a sheet's feats. The engine obeys the sheet all the same."""

from collections import Counter

from pyrules._content.feats import FEATS_BY_KEY
from pyrules._rules.modes import has_improved_unarmed
from pyrules._rules.profile import Profile, split_feat


def _unmet(profile: Profile, name: str, copy: int) -> list[str]:
    feat, sheet = FEATS_BY_KEY[name], profile.sheet
    # Each further copy of Combat Reflexes asks for 4 more Dex.
    more = 4 * (copy - 1) if name == "combat reflexes" else 0
    unmet = [
        f"{score.capitalize()} {least + more}"
        for score, least in feat.scores
        if sheet.scores.get(score, 0) < least + more
    ]
    if sheet.bab < feat.bab:
        unmet.append(f"BAB {feat.bab}")
    if profile.mastery < feat.mastery:
        unmet.append(f"Combat Mastery {feat.mastery}")
    for needed in feat.feats:
        if not (
            profile.has(needed) or (needed == "Improved Unarmed Strike" and has_improved_unarmed(profile))
        ):
            unmet.append(needed)
    return unmet


def feat_warnings(profile: Profile) -> list[tuple[str, str]]:
    """Each feat that is idle or lacks a prerequisite, with the reason."""
    warnings = []
    copies: Counter[str] = Counter()
    for written in profile.sheet.feats:
        name, _ = split_feat(written)
        copies[name] += 1
        if name not in FEATS_BY_KEY:
            continue
        if FEATS_BY_KEY[name].idle:
            warnings.append((written, f"Does nothing under the house rules. {FEATS_BY_KEY[name].summary}."))
        elif unmet := _unmet(profile, name, copies[name]):
            warnings.append((written, f"Needs {', '.join(unmet)}."))
    return warnings
