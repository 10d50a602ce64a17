"""The pages on what a creature does in its turn, and out of it."""

from pyrules._content.reference.page import Page

PAGES = {
    "initiative": Page(
        "Initiative",
        "Who acts when, from the surprise round on.",
        """
        - Turns run from the highest initiative down. A tie goes to the higher modifier, and then to a roll.
        - If anyone is surprised, the others first get a round of one standard or move action each.
        - Delay to act later. Ready to keep an action for a trigger. Either moves your place in the order.
        - A group shares one initiative. A reinforcement takes its place without disturbing the current turn.
        """,
        "- However turns are moved about, reactions come back and bleeding hurts just once a round.",
        see=("flat-footed", "actions"),
        origin="Core rule",
    ),
    "actions": Page(
        "Actions",
        "A turn is a standard and a move action, or one full-round action. Nothing is swift.",
        """
        - The standard action can be traded for a second move.
        - What core calls swift is free here, and several different ones fit into one turn.
        - What core calls immediate is a reaction.
        """,
        """
        - Each of those formerly swift actions works once a round.
        - The app counts only the actions that you tell it about. There is no need to enter every move.
        """,
        see=("five-foot-steps", "attacks-of-opportunity", "reactions"),
        words="economy",
    ),
    "five-foot-steps": Page(
        "Five-foot steps",
        "A move action spent on just five feet is as safe as the free step.",
        """
        - Neither kind of step provokes.
        - A step paid for with a move action is movement, so the free step is gone for that turn.
        - Giving up the standard action as well buys a second paid step.
        """,
        "- Two is the most. A turn with a step in it has no other movement.",
        see=("actions", "attacks-of-opportunity"),
        words="5 ft shift",
    ),
    "reactions": Page(
        "Reactions",
        "One a round pays for a parry, a guard, aid, an attack of opportunity or an immediate action.",
        """
        - Everyone has one reaction, and cannot use it while flat-footed.
        - An immediate action takes a reaction and nothing else. With enough of them you can take several.
        - Combat Reflexes (Dex 13) adds one reaction and lets you react while flat-footed.
        - You can take that feat again. Each repeat asks for another 4 Dex and adds two reactions.
        """,
        """
        - One to four copies of the feat make 2, 4, 6 and 8 reactions, at Dex 13, 17, 21 and 25.
        - A fight begins with all of them ready. Unused ones are not saved up.
        - You may react during your own turn, and to an attack of opportunity.
        - A creature that is helpless, stunned or dazed cannot react.
        """,
        see=("parry", "guard", "aid", "attacks-of-opportunity"),
    ),
    "attacks-of-opportunity": Page(
        "Attacks of opportunity",
        "Spend a reaction to strike a foe in reach who does anything much but fight.",
        """
        - Moving provokes, unless it is a five-foot step.
        - Every standard action provokes, except an attack or a combat maneuver.
        - Every full-round action provokes, except a full attack.
        - You make one melee attack at your usual bonus, and it lands before the foe's action does.
        """,
        """
        - So these provoke, whatever core says: withdrawing, charging, total defense, a wand, a breath weapon,
          and the second spell of a turn.
        - These do not: maneuvers, a feint, readying, the free spell, and move actions that go nowhere.
        - It meets the Defense that the foe had before the action, so total defense is no help against it.
        - You cannot make one while grappled or in total defense.
        - The app keeps no map. It lists who has a reaction, and the GM says who is in reach.
        """,
        "An ogre withdraws from a fighter who still has her reaction. She attacks it before it gets away.",
        see=("reactions", "five-foot-steps"),
        words="aoo provoke withdraw",
    ),
    "parry": Page(
        "Parry",
        "Spend a reaction and beat the attack's total to take nothing from it.",
        """
        - With a weapon, make an ordinary attack roll.
        - With a shield, roll as for a bash and add the Defense that the shield gives.
        """,
        """
        - You decide once you know the total, and before any damage. A tie is a hit.
        - Use your best attack bonus with everything that lasts, such as haste or Power Attack, but without
          flanking. Both sides get their threat bonus.
        - Your natural 20 always parries and your natural 1 never does. The attacker's 20 can be parried.
        - A shield rolls BAB + Str + size + its whole bonus, enhancement included. A light shield or a buckler
          may use Dex. Every kind of shield can parry.
        - Blades and claws can parry if they hold a mode. So can a fist, with Improved Unarmed Strike. Bows
          cannot.
        - Each attack allows a single try. Maneuvers, area effects and parries allow none.
        """,
        "An attack totals 22. A parry at +9 needs a 14, since a 13 would only tie.",
        see=("reactions", "guard", "shields"),
        words="block deflect",
    ),
    "guard": Page(
        "Guard an ally",
        "Beat the attack's total with a Reflex save, and it comes at you instead.",
        """
        - You must threaten either your ally or the attacker.
        """,
        """
        - You decide once you know the total. A tie fails. A natural 20 always works and a natural 1 never
          does.
        - The same total then meets your Defense and your DR. It may hit you harder, or miss you.
        - An attack changes its target only once. You may still parry it, with another reaction.
        - The app asks about hits only. To step in front of an attack that may miss, say so before its die.
        """,
        "A total of 20 is about to hit the wizard. The fighter's Reflex save makes 21, so it is set against"
        " his Defense.",
        see=("parry", "reactions"),
        words="protect bodyguard intercept",
    ),
    "aid": Page(
        "Aid another",
        "Spend a reaction to give +2 to the attack of an ally in reach.",
        "- It takes a reaction instead of core's standard action.",
        """
        - There is nothing to roll, but you must offer it before the ally's die.
        - It lasts for one attack roll. Several helpers each add their +2.
        """,
        "A margin of 4 deals base damage. With aid it is 6, and a critical hit.",
        see=("reactions", "critical-hits"),
        words="help assist",
    ),
    "stunts": Page(
        "Stunts",
        "Describe something daring, and win it with a skill check.",
        """
        - A stunt takes the place of an ordinary action, and provokes if that action would.
        - Say what you are trying and how large a bonus or penalty you want. The GM names the skills and the
          DC, and you may then back out for free. Save any argument for after the game.
        - An attack stunt uses your full attack on one swing. Your check is opposed by the target's CMB or a
          skill, and you win a tie.
        - It earns +1 to hit or +2 damage. Each further helping of that costs −2 on the check. If you lose,
          you still make the plain attack.
        - A disrupting stunt also uses your full attack. It aims at one supernatural or extraordinary ability.
          Name a save DC, and make a check 10 higher than it.
        - If you do, the foe must make that save or go without the ability for a round. A recharge takes one
          round longer. If you do not, nothing happens.
        """,
        """
        - One stunt buys attack or damage, never both. Armor's check penalty counts.
        - Disrupting does no damage. The GM says which save applies, and the ability is back as your next turn
          begins.
        - Any other stunt must pass every check that the GM set, against a DC or an opposed roll. What it wins
          is a timed effect.
        """,
        "For +6 damage, a rogue tumbles past an ogre with Acrobatics at −4, against its CMB roll.",
        see=("effects", "maneuvers"),
        words="trick free-form",
    ),
}
