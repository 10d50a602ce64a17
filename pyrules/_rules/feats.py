"""Warnings about a sheet's feats. The engine obeys the sheet all the same."""

from collections import Counter

from pyrules._content.features import FEATURES, feature_of
from pyrules._content.features.parts import Changes, Needs
from pyrules._rules.modes import has_improved_unarmed
from pyrules._rules.profile import Profile


def _meets(profile: Profile, feature: str) -> bool:
    """Combat Mastery can stand in for a feat."""
    unarmed = FEATURES[feature].part(Changes) == Changes("lethal unarmed strikes")
    return feature in profile.kit.features or (unarmed and has_improved_unarmed(profile))


def _unmet(profile: Profile, needs: Needs, copy: int) -> list[str]:
    sheet, more = profile.sheet, needs.more_each_copy * (copy - 1)
    unmet = [
        f"{score.capitalize()} {least + more}"
        for score, least in needs.scores
        if sheet.scores.get(score, 0) < least + more
    ]
    if sheet.bab < needs.bab:
        unmet.append(f"BAB {needs.bab}")
    if profile.mastery < needs.mastery:
        unmet.append(f"Combat Mastery {needs.mastery}")
    return unmet + [FEATURES[feature].name for feature in needs.features if not _meets(profile, feature)]


def ability_warnings(profile: Profile) -> list[str]:
    """For each of the sheet's abilities: why it is idle, or the prerequisites that it lacks, or nothing."""
    warnings = []
    copies: Counter[str] = Counter()
    for ability in profile.sheet.abilities:
        copies[ability.feature] += 1
        feature = feature_of(ability)
        if feature.idle:
            warnings.append(f"Does nothing under the house rules. {feature.summary}.")
        else:
            unmet = _unmet(profile, feature.needs, copies[ability.feature])
            warnings.append(f"Needs {', '.join(unmet)}." if unmet else "")
    return warnings


def feat_warnings(profile: Profile) -> list[tuple[str, str]]:
    """Each ability that has a warning, by name."""
    warned = zip(profile.sheet.abilities, ability_warnings(profile), strict=True)
    return [(profile.abilities[ability.key].name, warning) for ability, warning in warned if warning]
