"""The pages on combat modes, which decide what attacks a creature gets."""

from pyrules._content.reference import tables
from pyrules._content.reference.page import Page

PAGES = {
    "combat-modes": Page(
        "Combat modes",
        "A small budget that you spend on weapons, a shield and anything else you hold.",
        """
        - Most creatures get one mode for each hand: two for a human, six for a marilith.
        - Each attacking mode names a weapon, and one weapon cannot serve two modes.
        - A one-handed or light weapon costs one mode. A weapon swung with both hands costs two.
        - A defending shield costs one, and so does a potion, a wand or any other held item.
        - Anything that calls for a free hand, such as Deflect Arrows, costs one too. With it, the first
          arrow or thrown weapon to hit you each round is turned aside, unless you are flat-footed.
        - A standard attack is one swing from one mode.
        - Modes outlast limbs. With an arm gone you keep both, but the spare one can only go to something
          handless: a kick, or armor spikes.
        - Mindless beasts have none, and fight with special modes alone.
        """,
        """
        - You choose a loadout on your turn. It stays until you choose another.
        - A bow or a double weapon costs two modes. A crossbow costs one to shoot and two to load.
        - A buckler, scroll, torch or costly component costs one, as does reaching out with a touch spell.
          Casting by itself costs none.
        - When a spell or an item needs a mode and none is spare, you give up a grip until your next turn.
        - Out of turn you strike or parry with what holds a mode, or with a spare mode.
        - A creature with Int 2 or lower, or without hands, starts with no modes. The sheet can say otherwise.
        """,
        "A greatsword uses up both of a fighter's modes, which leaves none for her armor spikes.",
        see=("full-attack", "shields", "special-modes"),
        words="loadout grip wield lost arm",
    ),
    "full-attack": Page(
        "Full attack",
        "Several swings from your primary mode, and one from each other mode.",
        """
        - Pick one mode as primary. It attacks once more at each of BAB 6, 11 and 16.
        - Every other mode that holds a weapon adds one attack, which brings on the two-weapon penalty.
        - Special modes add their attacks on top.
        """,
        """
        - The first weapon of a loadout is the primary one.
        - Haste and Rapid Shot add their attack to the primary weapon.
        - Each attack may go to a different target, and you may change your mind between them. Stop after the
          first, and you still have your move action.
        """,
        "At BAB 11 with a +15 longsword, a full attack is +15, +10 and +5.",
        see=("two-weapon-fighting", "special-modes"),
        words="iterative routine secondary",
    ),
    "two-weapon-fighting": Page(
        "Two-weapon fighting",
        "A second weapon costs −6 on every attack of your turn, or as little as −2.",
        """
        - The penalty starts at −6, and both weapons take it.
        - It eases by 2 when either weapon is light, and by 2 more with Two-Weapon Fighting (Dex 15).
        - Neither hand is the weak one: each weapon adds all of your Str.
        - Improved Two-Weapon Fighting (Dex 17, Combat Mastery 8) gives the second weapon every extra attack
          that the first one has.
        """,
        """
        - A pair of light weapons eases the penalty no more than a single one does.
        - With three or more weapons the −6 still comes once. It eases for lightness when no more than one
          of them is heavier than light.
        - Multiweapon Fighting stands in for the feat, and multiweapon mastery cancels the penalty.
        - It falls on every later attack roll of that turn, a ray or a parry too. Once the turn is over so is
          the penalty. Parries and attacks of opportunity in other turns are at your full bonus.
        - Haste's attack is not doubled.
        - Combat Mastery equals BAB unless the sheet gives another number. Only this feat and Improved
          Unarmed Strike look at it.
        """,
        "A rogue with the feat holds a rapier and a dagger, both +9. She attacks at +7 with each.",
        see=("full-attack", "feats"),
        words="twf dual wield offhand",
    ),
    "shields": Page(
        "Shields",
        "A shield defends with one mode and bashes with another.",
        """
        - Its bonus joins your Defense only while a mode is spent on defending with it.
        - A bash is an attack like any other and needs a mode of its own. Sword and bash together leave
          nothing to defend with.
        - With no other weapon in hand, you have a mode for each job and can do both at once.
        - A touch attack ignores the shield.
        """,
        """
        - With Improved Shield Bash, the bashing mode keeps the bonus up as well.
        - A shield's enhancement is always Defense.
        - The shield still protects you while you are flat-footed.
        - The shield spell gives its Defense without a mode, and does not stack with a real shield.
        """,
        "A knight with a heavy shield drinks a potion. The potion takes the shield's mode, and his Defense is"
        " 2 lower until his next turn.",
        (tables.shields,),
        see=("parry", "combat-modes"),
        words="buckler tower",
    ),
    "unarmed-strikes": Page(
        "Unarmed strikes",
        "A punch or a kick fits into any mode, even one that holds a weapon.",
        """
        - Any number of your modes can be unarmed strikes. Two or more count as two-weapon fighting.
        - Any one attack of a weapon's routine can become an unarmed strike, at no cost in modes.
        - Combat Mastery 2 brings Improved Unarmed Strike with it.
        """,
        """
        - A swapped strike keeps the BAB and penalties of the attack it replaces. It deals its own damage plus
          Str, and gains nothing from the weapon.
        - Unarmed strikes are light weapons.
        - Without Improved Unarmed Strike they are nonlethal, and can neither parry nor punish an opening.
        """,
        "With BAB 6 and a greataxe, you can chop at full bonus and then kick at −5.",
        see=("combat-modes", "parry"),
        words="fist monk",
    ),
    "natural-weapons": Page(
        "Natural weapons",
        "Claws and slams that could hold a weapon are weapons, and use combat modes.",
        """
        - An attack that a creature would give up to hold a weapon is a natural weapon. Most claws are, and
          so is a giant's slam.
        - In the primary mode it earns extra attacks from BAB, just as a sword does.
        - Each mode needs a limb of its own, so the sheet counts them: two claws can fill two modes.
        """,
        """
        - In a combat mode it adds all of Str, whatever the stat block printed.
        - Natural weapons are light. Two of them in two modes take the two-weapon penalty of −4.
        """,
        "A giant with BAB 7 slams at +13 and +8 with one fist, or at +9, +4 and +9 with both.",
        see=("special-modes", "converting"),
    ),
    "special-modes": Page(
        "Special modes",
        "Bites, stings and tails attack outside the combat modes, at −5.",
        """
        - A beast's attacks are special modes. So is any attack that a creature keeps while its hands are
          full, such as a bite.
        - For a standard attack, one special mode can stand in for a combat mode.
        - In a full attack, every special mode strikes once at −5.
        - A creature that spends no combat mode picks one kind, such as its claws, to strike without the −5.
        - For speed, the GM can ignore all this and use the attack line as it was printed.
        """,
        """
        - Made alone, a special attack is at full bonus. It never earns extra attacks from BAB.
        - The kind without the penalty can change with every full attack. All other kinds take the −5, even
          those printed as primary. Spending a combat mode on anything, even a shield, gives up the choice.
        - Multiattack makes it −2.
        - A special mode does not count as a second weapon, but takes the penalty that two weapons bring.
        - It keeps the share of Str that it was printed with.
        """,
        "A scorpion whose attacks are all +6 claws twice at +6 and stings at +1, or stings at +6 and claws"
        " twice at +1.",
        see=("natural-weapons", "converting"),
        words="secondary monster animal",
    ),
}
