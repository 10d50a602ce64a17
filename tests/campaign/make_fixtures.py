"""The played fixtures of a format, which `python -m tests.formats.make` writes."""

import json
from pathlib import Path

from pyrules._campaign import CAMP
from pyrules._save.documents import SharedFight
from pyrules._save.files import Creatures, write_file
from tests.campaign.gm import GM
from tests.campaign.scenes import SHEETS, paused_fights, sheet_data

FIXTURES = Path(__file__).parent / "fixtures"


def make(folder):
    gm = GM().with_party("Brakka", "Sable")
    gm.call("campaign.rename", campaign="1", name="Fixtures 🎲")
    gm.call("settings.change", values={"critical_cap": 4})
    gm.call("library.add", sheets=[sheet_data("Ogre") | {"name": "Grum"}])
    gm.do(CAMP, "Damage", who="Brakka", amount=14)
    gate = gm.prepare("Gate", ("Ogre", {"count": 2}), ("Goblin", {"hidden": True, "waiting": True}))
    own = gm.new_fight(gate)
    gm.do(own, "Begin")
    gm.do(own, "Damage", who="Ogre A", amount=20)
    shares = {
        "encounter": {"kind": "encounter", "id": gate},
        "table": {"kind": "table", "id": own},
        "character": {"kind": "character", "id": CAMP, "who": gm.get(CAMP, "Brakka").id},
    }
    for name, table in paused_fights().items():
        _, copy = gm.open(file=write_file(SharedFight(table.fight, table.log)))
        shares[name] = {"kind": "fight", "id": copy}

    folder.mkdir(parents=True, exist_ok=True)
    texts = {
        f"{name.replace(' ', '-')}.json": gm.call("share.file", what)["text"] for name, what in shares.items()
    }
    texts["creatures.json"] = write_file(Creatures([SHEETS["Oren"]]))
    texts["backup.json"] = gm.call("backup.export")["text"]
    texts["storage.json"] = json.dumps(gm.storage, indent=1)
    texts["links.json"] = json.dumps(
        {name: gm.call("share.link", what)["link"] for name, what in shares.items()}, indent=1
    )
    for name, text in texts.items():
        (folder / name).write_text(text + "\n", "utf-8", newline="\n")
