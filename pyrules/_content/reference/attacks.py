"""The pages on hitting, and on what a hit deals."""

from pyrules._content.reference import tables
from pyrules._content.reference.page import Page

PAGES = {
    "attack-rolls": Page(
        "Attack rolls",
        "Meet the target's Defense to hit. Whatever you beat it by makes the hit harder.",
        """
        - Your total is the d20, your attack bonus, the situation's modifiers and any threat bonus.
        - A total at or above Defense is a hit. The amount above is your margin.
        """,
        """
        - Before the die, settle the target, your loadout, Power Attack, a stunt and any aid.
        - A miss ends there. A hit rolls its miss chance, so nobody reacts to a blow that finds only air.
        - Next an ally may guard, and then whoever is being hit may parry.
        - Damage comes in this order: critical steps, static extra dice, DR, then rolled extras.
        - Temporary hit points go first, then real ones. Grab, poison and the like come last.
        """,
        "A 12 on the die with +7 makes 19. Against Defense 13 that is a hit with a margin of 6.",
        see=("critical-hits", "threat-bonus", "defense"),
        words="natural 1 20 fumble order sequence",
    ),
    "critical-hits": Page(
        "Critical hits",
        "Every full 5 points over Defense adds half of your damage again.",
        """
        - A margin of 5 is a critical hit for +50%. A margin of 10 is +100%, 15 is +150%, and on it goes.
        - The increase covers the weapon and all flat bonuses, and is rounded down. Extra dice join
          afterwards.
        """,
        """
        - Nothing is confirmed, and a natural 20 is critical only if its margin is.
        - All the steps are taken from the base at once, with a single rounding.
        - Str, enhancement, Power Attack, smite and a stunt's damage grow. Sneak attack, Vital Strike and
          flaming do not.
        - A spell with an attack roll rolls its damage first, and that result grows.
        - Whatever a critical sets off happens once, however many steps there were.
        - A target that is immune to criticals takes the base damage at any margin.
        - A charging lance or a braced weapon adds its base damage once more, apart from the steps.
        - No amount of damage forces a save against massive damage.
        """,
        "A mace that deals 9 deals 13 at a margin of 5, 18 at 10 and 22 at 15.",
        see=("threat-bonus", "static-damage", "damage-reduction"),
        words="crit ladder multiplier",
    ),
    "threat-bonus": Page(
        "Threat bonus",
        "A die in the weapon's threat range raises the attack total.",
        """
        - The bonus is +2 for a ×2 weapon, +4 for ×3 and +6 for ×4: two for each point of multiplier past
          the first.
        - It is part of the total, so it can earn another critical step.
        """,
        """
        - It can also rescue an attack that would have missed, and it works on creatures immune to criticals.
        - Keen or Improved Critical doubles the range. Having both does no more.
        - Fists, natural weapons and rays threaten on a 20, at ×2.
        - Parries get it too. Combat maneuvers do not.
        """,
        "A greataxe at +8 rolls a 20: 20 + 8 + 4 = 32.",
        see=("critical-hits",),
    ),
    "finesse": Page(
        "Finesse",
        "Anyone can aim a light weapon with Dex. Feats extend that to heavier ones.",
        """
        - A light weapon attacks with Str or Dex, and no feat is needed.
        - Weapon Finesse (Dex 13) opens the choice for one-handed weapons.
        - Greater Weapon Finesse (Dex 17, and Weapon Finesse) opens it for two-handed weapons.
        - In each case the weapon must be sized for you.
        """,
        """
        - The app takes whichever is higher. Damage still comes from Str.
        - Fists and natural weapons count as light.
        """,
        "At BAB 4 with Str +0 and Dex +4, a dagger is +8. A rapier is +4 until you take Weapon Finesse.",
        see=("feats",),
        words="dexterity",
    ),
    "static-damage": Page(
        "Static damage",
        "Weapons do not roll damage. They deal their dice's average, rounded up.",
        """
        - Extra dice of plain physical harm, such as sneak attack, are static in the same way.
        - All other extra dice are rolled: flames on a blade, ability damage, negative levels.
        - Both hands on a weapon make a Str bonus half as large again. A Str penalty stays as it is.
        """,
        """
        - A set of dice is averaged as a whole, so 4d6 is 14 and not 16. The weapon's dice and each set of
          extra dice are rounded separately.
        - Natural attacks, Vital Strike, rend, constrict, trample and thrown rocks are static. Spells,
          healing, holy and bane are rolled.
        - A second hand adds nothing to a light weapon or a rapier. On another one-handed weapon it gives the
          larger Str bonus and costs a second mode.
        - If penalties leave a hit below 1 before DR, it deals 1 point of nonlethal damage.
        """,
        "A greatsword with Str +3 always deals 7 + 4 = 11.",
        (tables.static_dice,),
        see=("critical-hits", "damage-reduction"),
        words="two-handed strength",
    ),
    "defense": Page(
        "Defense",
        "How hard you are to hit. It takes the place of AC, and armor is no part of it.",
        """
        - Start from 10, then add your shield, your Dex and the rest: size, deflection, dodge and so on.
        - Touch Defense leaves out the shield.
        - Flat-footed Defense leaves out a Dex bonus.
        - Medium armor halves a Dex bonus, rounded down, and heavy armor lets none of it through.
        """,
        """
        - A Dex penalty always counts, whatever you wear and however surprised you are.
        - Dodge bonuses work in any armor, but not while you are flat-footed.
        - Heavy armor does not make you flat-footed, so it invites no sneak attack.
        - Barkskin improves natural armor, and follows the table's setting for it.
        """,
        "Dex +3 with a heavy shield is Defense 15 in leather, 13 in chainmail and 12 in full plate.",
        see=("armor", "shields", "flat-footed"),
        words="ac class",
    ),
    "armor": Page(
        "Armor",
        "Armor soaks up damage instead of turning hits into misses.",
        """
        - Each suit gives DR, on top of any other DR that you have.
        - Its weight limits the Dex bonus in your Defense: all of it in light armor, half in medium, none
          in heavy.
        - Medium armor takes a quarter off your speed, and heavy armor half.
        - Spells never fail because of armor.
        """,
        """
        - The house rules give figures for leather, chain shirt, chainmail, breastplate, half-plate and full
          plate. Any other suit gets the weaker DR of its weight, and core's check penalty.
        - The slower speed is rounded down to a multiple of 5 feet. Armor does not slow a dwarf.
        - A mithral suit has the same DR, with the Dex and speed of the next lighter weight.
        - Mage armor and bracers of armor turn half their bonus into DR. That or a worn suit counts, whichever
          is better.
        """,
        "A hit for 12 deals 8 through a breastplate. Its wearer moves 20 feet instead of 30.",
        (tables.armors,),
        see=("damage-reduction", "defense"),
        words="armour",
    ),
    "damage-reduction": Page(
        "Damage reduction",
        "Armor's DR and your best other DR both come off each hit.",
        """
        - The DR of armor adds to DR from any other source.
        """,
        """
        - Of those other sources only one counts: the highest that the attack fails to bypass.
        - DR comes off once for each hit, after the critical steps and static extra dice. It can leave 0.
        - It does nothing against energy, spells or a touch.
        - A hit reduced to 0 delivers no poison. It still burns, if it is flaming, and it can still grab.
        - "Good and silver" needs both, and "good or silver" either. A +3 weapon passes for cold iron and
          silver, a +4 for adamantine, and a +5 for any alignment.
        - Adamantine is no help against armor. Only an attack that ignores armor, or bypasses all DR as a
          smite does, gets past it.
        """,
        "Chainmail and stoneskin stop 3 + 10 points of a steel blade, and 3 of an adamantine one.",
        see=("armor", "energy"),
        words="dr",
    ),
    "energy": Page(
        "Energy and resistance",
        "Fire, cold and the like are rolled, and meet resistance instead of DR.",
        """
        - A save halves the damage first.
        - Immunity then leaves nothing, and vulnerability adds half.
        - Resistance comes off last, down to 0. Of several resistances to one energy, the highest counts.
        - Positive energy hurts only the undead, and negative energy only the living.
        - An incorporeal creature takes half from magic and nothing from the mundane. Force and ghost touch
          hurt it in full.
        """,
        example="A fireball rolls 30. With a made save and resist fire 10, it deals 5.",
        see=("saves", "damage-reduction"),
        words="acid electricity sonic immune vulnerable",
        origin="Core rule",
    ),
    "miss-chance": Page(
        "Miss chance",
        "Concealment can spoil an attack that would have hit.",
        """
        - Roll d100 after a hit. At or under the miss chance, the attack is lost.
        - Blur and ordinary concealment give 20%. Displacement, invisibility and a blind attacker give 50%.
        - Only the highest chance counts, and any chance at all rules out a sneak attack.
        - True strike ignores it.
        """,
        "- It is rolled before anyone is asked to guard or parry.",
        see=("attack-rolls", "situations"),
        origin="Core rule",
    ),
    "flat-footed": Page(
        "Flat-footed",
        "Caught off guard, you have no Dex bonus to Defense and no reactions.",
        """
        - You are flat-footed until your first turn in a fight, and whenever you cannot respond to an attack.
        - You can be flat-footed toward one foe only. Then you may still react to everyone else.
        - Combat Reflexes lets you react all the same.
        """,
        """
        - An invisible or unseen attacker catches you flat-footed, and so does a feint. A blind creature is
          flat-footed toward everyone.
        - Dodge bonuses go with the Dex bonus. Combat Reflexes brings back neither.
        - With uncanny dodge, neither the start of a fight nor an invisible attacker catches you. A feint can.
        """,
        see=("reactions", "defense"),
        words="flatfooted surprised denied",
    ),
}
