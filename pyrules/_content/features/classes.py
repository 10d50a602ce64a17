"""Class features."""

from pyrules._content.features.parts import Changes, Defends, Feature, Holder, Modifies, Needs, Rides, Switch
from pyrules._model.effects import Effect
from pyrules._model.sheet import Ability

SMITE = "smite"
_RAGER = Needs(features=("rage",))


def _fury(will: int) -> list[Modifies]:
    return [
        *(Modifies(each, 2 * will, "morale") for each in ("str", "con")),
        Modifies("will", will, "morale"),
    ]


def _charisma(holder: Holder, _: Ability) -> int:
    return max(0, holder.modifiers["cha"])


# fmt: off
TABLE = {
    "evasion": Feature(
        "Evasion", "No damage on a made Reflex save, in light armor or none", Defends("evasion"),
        kind="extraordinary"),
    "improved evasion": Feature(
        "Improved Evasion", "Evasion, and half damage on a failed Reflex save", Defends("evasion", 2),
        kind="extraordinary"),
    "rage": Feature(
        "Rage", "+4 Str and Con, +2 Will, −2 Defense", *_fury(2), Modifies("defense", -2),
        Switch(barred_by=("fatigued", "exhausted"),
               aftermath=Effect("Fatigue after rage", conditions=("fatigued",), rounds=2)),
        kind="extraordinary"),
    "greater rage": Feature(
        "Greater Rage", "Rage gives +6 Str and Con, +3 Will", *_fury(3),
        kind="extraordinary", during="rage", needs=_RAGER),
    "tireless rage": Feature(
        "Tireless Rage", "No fatigue after a rage", Changes("no aftermath"),
        kind="extraordinary", during="rage", needs=_RAGER),
    SMITE: Feature(
        "Smite", "Cha to attack and Defense, level to damage, and no DR, against one foe",
        Modifies("attack", _charisma, when="situation", cases=("smite",)),
        Modifies("damage", lambda holder, _: holder.sheet.level, when="situation", cases=("smite",)),
        Modifies("defense", _charisma, "deflection", when="situation", cases=("smite",)),
        Changes("smite ignores dr"), kind="supernatural"),
    "sneak attack": Feature(
        "Sneak attack", "Static extra dice against a foe that is flanked or flat-footed",
        Rides("exposed hit", "static damage", listed=False), kind="extraordinary", figures=("dice",)),
    "uncanny dodge": Feature(
        "Uncanny Dodge", "Never caught flat-footed, even by an unseen attacker", Defends("uncanny dodge"),
        kind="extraordinary"),
}
