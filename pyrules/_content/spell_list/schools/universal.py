"""The universal spells. `spell_list.entry` reads them."""

ENTRIES = """
Arcane mark: wizard 0
    range touch; targets 1 sq. ft.; duration permanent; save none; SR no
    Sign anything with up to six characters, plain or invisible.

Limited wish: wizard 7; component 1,500 gp
    range varies; targets varies; duration varies; save varies; SR yes
    Copy a wizard spell up to level 6 or any other up to 5, undo a spell's harm, or ask as much of the GM.

Permanency: wizard 5; casting 2 rounds; component varies
    range varies; targets 1 spell; duration permanent; save none; SR no
    One of a short list of spells never runs out, for 2,500 gp or more.

Prestidigitation: wizard 0, bard 0
    range 10 ft.; targets small things; duration 1 hour; save none; SR no
    Clean, soil, color, warm, chill, flavor or lift a pound of something. It never does harm.

Wish: wizard 9; component 25,000 gp
    range varies; targets varies; duration varies; save varies; SR yes
    Copy a wizard spell up to level 8 or any other up to 7, add 1 to a score, undo a roll, or risk more.
"""
