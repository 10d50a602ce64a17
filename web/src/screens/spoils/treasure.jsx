import "./spoils.css";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { Button, Group, List, Loading, NumberField, Row, Sheet, useView } from "../../ui/index.js";
import { CommandChips } from "../actions/chips.jsx";
import { ItemFinder } from "./finder.jsx";
import { withUndo } from "./playing.js";

/** Some or all of a pile's coins, to wherever they go. @param {{pile: Py.Pile, run: Run}} props */
function Coins({ pile, run }) {
  const [gold, setGold] = useState(/** @type {number | null} */ (null));
  /** @type {Run} */
  const some = (command) =>
    run(gold && command.do === "Hand" ? { ...command, coins: gold, all_coins: false } : command);
  return (
    <li class="handing stack">
      <NumberField label="Gold pieces" placeholder="All" value={gold} onChange={setGold} />
      <div class="cluster">
        <CommandChips chips={pile.coin_takers} run={some} />
      </div>
    </li>
  );
}

/** @param {{pile: Py.Pile, run: Run}} props */
function Pile({ pile, run }) {
  const [open, setOpen] = useState("");
  /** @param {string} key */
  const toggle = (key) => () => setOpen(open === key ? "" : key);
  /** @type {Run} */
  async function hand(command) {
    const done = await run(command);
    if (done) setOpen("");
    return done;
  }
  if (!pile.coins && !pile.pieces.length) return <p class="muted">Nothing.</p>;
  return (
    <List label={pile.title}>
      {pile.coins && <Row title={pile.coins} current={open === "coins"} onClick={toggle("coins")} />}
      {pile.coins && open === "coins" && <Coins pile={pile} run={hand} />}
      {pile.pieces.map(({ title, detail, learners, takers, rest }, place) => {
        const key = `${place} ${title}`;
        return (
          <Fragment key={key}>
            <Row title={title} detail={detail} current={open === key} onClick={toggle(key)} />
            {open === key && (
              <li class="handing cluster">
                <CommandChips chips={[...learners, ...takers, ...rest]} run={hand} />
              </li>
            )}
          </Fragment>
        );
      })}
    </List>
  );
}

/** @param {{place: string, run: Run, onClose: () => void}} props */
function AddGold({ place, run, onClose }) {
  const [coins, setCoins] = useState(/** @type {number | null} */ (null));
  const add = async () =>
    coins && (await run({ do: "Hand", giver: "", takers: [place], coins })) && onClose();
  const footer = (
    <Button kind="primary" disabled={!coins} onClick={add}>
      Add
    </Button>
  );
  return (
    <Sheet title="Add coins" footer={footer} onClose={onClose}>
      <NumberField label="Gold pieces" autofocus value={coins} onChange={setCoins} />
    </Sheet>
  );
}

/** The loot of a fight, the stash and what each character has. @param {{fight: string, onClose: () => void}} props */
export default function TreasureSheet({ fight, onClose }) {
  const { view, error } = useView("spoils.treasure", { fight });
  const [adding, setAdding] = useState("");
  const run = withUndo(fight);
  const [first, ...others] = view ?? [];
  const footer = (
    <>
      <Button icon="plus" aria-label="Add an item" onClick={() => setAdding("item")}>
        Item
      </Button>
      <Button icon="plus" aria-label="Add coins" onClick={() => setAdding("coins")}>
        Coins
      </Button>
      <Button kind="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <>
      <Sheet tall title="Treasure" footer={footer} onClose={onClose}>
        {!first && <Loading error={error} />}
        {first && (
          <Group title={first.title}>
            <Pile pile={first} run={run} />
            {first.sweep && (
              <Button onClick={() => first.sweep && run(first.sweep)}>All of it to the stash</Button>
            )}
          </Group>
        )}
        {others.map((pile) => (
          <details key={pile.place}>
            <summary>
              <bdi>{pile.title}</bdi>
              {pile.coins && `: ${pile.coins}`}
            </summary>
            <Pile pile={pile} run={run} />
          </details>
        ))}
      </Sheet>
      {first && adding === "item" && (
        <ItemFinder
          onPick={(item) => run({ do: "Hand", giver: "", takers: [first.place], item })}
          onClose={() => setAdding("")}
        />
      )}
      {first && adding === "coins" && <AddGold place={first.place} run={run} onClose={() => setAdding("")} />}
    </>
  );
}
