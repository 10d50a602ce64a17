"""Who may react, with what, and what the roll must be."""

from typing import NamedTuple

from pyrules._content.conditions import CONDITIONS
from pyrules._model.combatant import Combatant
from pyrules._model.fight import Fight
from pyrules._model.gear import BASH, UNARMED
from pyrules._modifiers import Modifier, Total, stack
from pyrules._rules.checks import save
from pyrules._rules.modes import (
    arsenal,
    free_modes,
    has_improved_unarmed,
    loadout,
    shield_bonus,
    shield_defends,
    special_modes,
)
from pyrules._rules.profile import Profile, profile, remembered
from pyrules._rules.senses import is_unseen_by
from pyrules._rules.swing import attack_ability, single_attack, standing_modifiers

AID_BONUS = 2
# The origins of an attacker's effects that leave their partner flat-footed against it.
EXPOSING = ("feint", "shatter defenses")


class Reaction(NamedTuple):
    """A roll that must beat an attack's total: a parry with one thing, or a guard."""

    name: str
    bonus: Total
    threat_from: int = 21
    threat_bonus: int = 0
    shield: bool = False

    def total(self, natural: int) -> int:
        return natural + self.bonus.value + (self.threat_bonus if natural >= self.threat_from else 0)

    def needs(self, attack_total: int) -> int:
        """The lowest d20 that succeeds. A natural 20 always does, and a natural 1 never."""
        plain = attack_total + 1 - self.bonus.value
        threatening = max(self.threat_from, plain - self.threat_bonus)
        return max(2, min(plain, threatening, 20))


def beats(natural: int, total: int, attack_total: int) -> bool:
    """The attacker wins a tie."""
    return natural == 20 or (natural != 1 and total > attack_total)


@remembered
def reactions(profile: Profile) -> Total:
    return stack([Modifier("Base", 1), *profile.bonuses("reactions")])


def reactions_left(fight: Fight, combatant: Combatant) -> int:
    return max(0, reactions(profile(combatant, fight.settings)).value - combatant.reactions_used)


def _is_wary(own: Profile, *, in_melee: bool) -> bool:
    """Whether it keeps its guard up against a foe that it cannot see."""
    return bool(own.does("blindsight") or (in_melee and own.does("blind-fight")))


def is_flat_footed(
    fight: Fight,
    combatant: Combatant,
    against: Combatant | None = None,
    *,
    ranged: bool = False,
    own: Profile | None = None,
) -> bool:
    """A caller that has the creature's profile may pass it as `own`, which spares a forecast the look-up."""
    own = own or profile(combatant, fight.settings)
    if "no dex" in own.flags:
        return True
    in_melee = against is not None and not ranged
    if "blind" in own.flags and not _is_wary(own, in_melee=in_melee):
        return True
    caught = not combatant.has_acted and fight.phase in {"setup", "running"}
    if against is not None:
        situation = against.versus.get(combatant.id)
        if situation is not None and situation.flat_footed:
            return True
        for effect in against.stance.effects:
            if effect.partner == combatant.id and effect.origin in EXPOSING:
                return True
        if not caught and "unseen" in (other := profile(against, fight.settings)).flags:
            caught = not _is_wary(own, in_melee=in_melee) and is_unseen_by(other, own)
    return caught and not own.does("uncanny dodge")


def why_no_reaction(
    fight: Fight,
    combatant: Combatant,
    against: Combatant | None = None,
    *,
    free: bool = False,
    caught: bool = False,
) -> str:
    """In a word or two; empty if the creature can react. `caught`: the GM says that it is flat-footed."""
    if combatant.presence != "in":
        return "not in the fight"
    own = profile(combatant, fight.settings)
    if "no reactions" in own.flags:
        return "cannot act"
    if not free and combatant.reactions_used >= reactions(own).value:
        return "no reaction left"
    caught = caught or is_flat_footed(fight, combatant, against, own=own)
    if caught and not own.does("reacts while flat-footed"):
        return "flat-footed"
    return ""


def why_no_opportunity(fight: Fight, combatant: Combatant, against: Combatant) -> str:
    own = profile(combatant, fight.settings)
    if why := why_no_reaction(fight, combatant, against):
        return why
    if "no opportunity" in own.flags:
        return next(name for name in own.conditions if "no opportunity" in CONDITIONS[name].flags)
    return "" if ready_weapons(own) else "no melee weapon ready"


@remembered
def ready_weapons(profile: Profile) -> tuple[str, ...]:
    """The melee weapons that can strike or parry out of turn: those with a mode, or any for a free mode."""
    chosen, weapons = loadout(profile), arsenal(profile)
    names = [grip.name for grip in chosen.grips if grip.use == "weapon"]
    names += [attack.weapon for attack in chosen.printed]
    names += [weapon.name for weapon in special_modes(profile)]
    if free_modes(profile) > 0:
        names += [
            name
            for name, weapon in weapons.items()
            if weapon.kind == "natural" or "handless" in weapon.traits
        ]
    return tuple(
        name
        for name in dict.fromkeys(names)
        if not weapons[name].ranged
        and "no roll" not in weapons[name].traits
        and (name != UNARMED or has_improved_unarmed(profile))
    )


@remembered
def parries(profile: Profile) -> tuple[Reaction, ...]:
    """Everything the creature could parry with, the best first."""
    found = []
    ready = ready_weapons(profile)
    for name in ready:
        if name != BASH:
            swing = single_attack(profile, name)
            found.append(Reaction(name, swing.attack, swing.threat_from, swing.threat_bonus))
    shield = profile.sheet.shield
    if shield and (shield_defends(profile) or BASH in ready):
        modifiers = [
            Modifier("BAB", profile.sheet.bab),
            attack_ability(profile, ranged=False, finesse=shield.kind in {"light", "buckler"}),
            Modifier("Shield's bonus", shield_bonus(profile)),
            *standing_modifiers(profile, ranged=False),
        ]
        found.append(Reaction(shield.name, stack(modifiers), 20, 2, shield=True))
    return tuple(sorted(found, key=lambda parry: (-parry.bonus.value, parry.threat_from)))


@remembered
def parries_against(profile: Profile, ranged: bool) -> tuple[Reaction, ...]:
    allowed = profile.settings.parry_against
    return tuple(
        parry
        for parry in parries(profile)
        if not ranged or allowed == "any" or (allowed == "shields any" and parry.shield)
    )


@remembered
def guard(profile: Profile) -> Reaction:
    return Reaction("Reflex", save(profile, "ref"))
