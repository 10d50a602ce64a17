"""The pages on spells, and on the hit points and reserve that pay for them."""

from pyrules._content.reference import tables
from pyrules._content.reference.page import Page

PAGES = {
    "spells": Page(
        "Spells",
        "Everyone casts. The first spell of a turn is free, and a second takes a standard action.",
        """
        - A new character picks one Wizard or Cleric spell of each level, from 0 up to the highest that a
          wizard of the same level has.
        - Later spells are found on adventures, not gained with levels. You can know as many as you find.
        - Nothing is prepared. Any spell that core casts in a round or less counts as quick enough to be free.
        - There are no metamagic feats. An empowered fireball is a spell of its own, found like any other.
        - Speech is all that most spells need. Gestures are gone, and so are materials and foci worth less
          than 1 gp.
        """,
        """
        - There is no third spell. An immediate spell is apart from the two, and takes a reaction.
        - A spell that takes longer than a round still takes that long.
        - Your caster level is your character level. The save DC is 10, plus the spell's level, plus the
          mental ability chosen on your sheet.
        - The app warns you about a spell above half your level, rounded up.
        - Metamagic raises a spell's cost and leaves its DC alone.
        - A component remains only where the spell names its price. Holding it takes a mode, and touching
          another creature with the same spell takes a second.
        - As in core, you must concentrate if an attack of opportunity wounds you, or if you are grappled or
          entangled.
        - A spell in the table applies its own effect. The app knows what kinds of creature it can affect,
          as with hold person, and asks for any later save to shake it off. Who is in range is yours to judge.
        - Prayer helps the allies that you tick, and hinders the foes. Barkskin is on neither list, but can be
          found and learnt at level 2.
        - For any other spell, enter the damage, healing or effect as you cast it. It stays with the spell for
          next time.
        """,
        "A 5th-level character starts with four spells: one each of levels 0, 1, 2 and 3.",
        (tables.spells,),
        see=("spell-cost", "saves", "abilities"),
        words="magic casting slots somatic",
    ),
    "spell-cost": Page(
        "The cost of a spell",
        "A spell costs twice its level less 1, from your hit points, your reserve and both maximums.",
        """
        - Levels 1 to 9 cost 1, 3, 5, 7, 9, 11, 13, 15 and 17. Level 0 is free.
        - Since the maximums fall too, no healing brings the points back. Only a night's sleep does.
        """,
        """
        - An empty reserve stays at 0 and stops nothing. Hit points pay the same either way.
        - The cost is not damage, so temporary hit points and DR are no help. A spell that fails costs as
          much.
        - You may cast yourself to 0 or below, after a warning. The spell works, and then you are disabled or
          dying.
        - A metamagic version is priced at its raised level.
        - Foes who cast true spells pay as well.
        """,
        "At 30 of 40 hit points and 40 reserve, a fireball leaves you at 25 of 35, with 35 reserve.",
        see=("spells", "reserve", "rest"),
        words="price hp",
    ),
    "abilities": Page(
        "Abilities and items",
        "Spell-like abilities, wands, scrolls and potions work as in core, and cost no hit points.",
        """
        - They keep their own actions, daily uses and charges, and are not among a turn's two spells.
        - A wand, scroll or potion needs a combat mode to hold it.
        - One that takes a standard or full-round action provokes, even a breath weapon.
        - A spell-like ability that copies a spell takes concentration as the spell would, with Charisma.
        - An ability with a recharge rolls its wait when it is used, and counts down on its owner's turns.
        """,
        "- Monsters do not get a character's starting spells.",
        see=("spells", "combat-modes", "stunts"),
        words="supernatural extraordinary sla poison",
        origin="Core rule",
    ),
    "saves": Page(
        "Saves and spell resistance",
        "Meet the DC to halve or avoid an effect.",
        """
        - On a save, a natural 20 succeeds and a natural 1 fails.
        - An area rolls its damage once, and each creature in it saves separately.
        - Evasion turns a made Reflex save into no damage. Improved evasion also halves a failed one.
        - Against spell resistance, the caster's d20 plus caster level must reach the SR.
        - A creature immune to magic ignores every spell that SR could stop.
        """,
        see=("energy", "spells"),
        words="saving throw fortitude will check skill",
        origin="Core rule",
    ),
    "reserve": Page(
        "Reserve",
        "A second pool, as large as your hit points, that refills them between fights.",
        """
        - Maximum reserve and maximum hit points are always the same number.
        - Catch Your Breath: after ten quiet minutes, move as much reserve as you like into hit points, up to
          their maximum.
        - Eight unbroken hours of rest fill the reserve.
        """,
        """
        - You must be conscious to catch your breath, and you never spend more than you are missing.
        - When the maximum falls, reserve above it is lost. When it rises, reserve stays where it was.
        - Temporary hit points change neither maximum.
        """,
        "At 12 of 40 hit points with 20 reserve, catching your breath leaves 32 and an empty reserve.",
        see=("healing", "rest", "spell-cost"),
        words="short",
    ),
    "healing": Page(
        "Healing",
        "Magical healing that you do not need spills into your reserve.",
        """
        - Hit points fill first, then reserve. Anything past both maximums is lost.
        """,
        """
        - Spells, potions, wands and channeled energy spill over. Fast healing, regeneration and a night's
          natural healing do not.
        - As in core, healing removes as much nonlethal damage again, and steadies the dying.
        """,
        "You are 5 hit points down and are cured for 12. The other 7 go to your reserve.",
        see=("reserve", "dying"),
        words="overflow cure",
    ),
    "rest": Page(
        "Rest and sleep",
        "Rest fills your reserve. Sleep also gives back the maximum that spells took.",
        """
        - Either takes eight hours with no interruption.
        """,
        """
        - Rest without sleep fills the reserve only as far as the lowered maximum, and heals nothing.
        - Sleep also renews daily uses. It ends fatigue and mends a point of each damaged ability. Spent
          charges and ability drain stay.
        - The app asks about each character, since one may stand watch or be woken.
        """,
        see=("reserve", "spell-cost"),
        words="night camp long",
    ),
}
