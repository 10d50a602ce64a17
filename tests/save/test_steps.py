"""The moves that steps keep are outside the format, so a later release may not be able to read them."""

from pyrules._campaign import Campaign
from pyrules._campaign.corrections import undo_to
from pyrules._model.commands import Damage, Join
from pyrules._model.fight import Fight
from pyrules._model.sheet import Sheet


def test_a_step_whose_moves_cannot_be_read_is_still_undone():
    campaign = Campaign()
    fight = campaign.add_fight(Fight())
    campaign.play(fight, Join(Sheet("Rat", hp=9), "foes"))
    (rat,), line = campaign.fight(fight).combatants, campaign.log_length(fight)
    campaign.play(fight, Damage(rat.id, 4))
    history = campaign.snapshot(fight).history
    last = history.cursor.at - 1
    history.put(last, history.step(last)._replace(moves='{"moves":[{"command":{"do":"Gone"}}]}'))
    assert undo_to(campaign, fight, line) == 1
    assert campaign.fight(fight).get(rat.id).vitals.hp == 9
