import { act, Button, Chip, Icon, IconButton, useKeys } from "../../ui/index.js";
import { CommandChips } from "../actions/chips.jsx";
import { Aside } from "./aside.jsx";

/**
 * What the active creature can do, under the thumb.
 * @param {{fight: string, turn: Py.TurnView, notes: string, run: Run, open: import("./sheets.jsx").Open}} props
 */
export function Turn({ fight, turn, notes, run, open }) {
  const attack = () => turn.attack && run(turn.attack);
  const hasChips = !!turn.together || turn.chips.length + turn.tricks.length + turn.spells.length > 0;
  const next = () => run({ do: "NextTurn" });
  /** @param {Py.PowerOffer} offer */
  const use = (offer) => (offer.at_once ? run(offer.command) : open("aim", { chosen: offer }));
  /** @param {string} title */
  async function cast(title) {
    const powers = await act("creature.powers", { fight, who: turn.move.who });
    const offer = powers?.spells.find((each) => each.title === title);
    if (offer) use(offer);
  }
  useKeys({
    a: turn.attack && attack,
    c: () => open("cast"),
    s: () => open("stunt"),
    m: () => open("more"),
    w: () => open("loadout"),
  });
  return (
    <section class="prompt" aria-label="This turn">
      <div class="prompt-choices" key={turn.name}>
        {turn.tactics && <Aside label="Tactics" text={turn.tactics} />}
        {turn.reminders.length > 0 && <Aside text={turn.reminders.join(" · ")} />}
        {hasChips && (
          <div class="prompt-chips">
            {turn.together && (
              <Chip icon="swords" onClick={() => open("volley")}>
                {turn.together}
              </Chip>
            )}
            <CommandChips chips={turn.chips} run={run} />
            {turn.tricks.map(({ offer, hint, ready }) => (
              <Chip key={offer.title} icon={ready ? undefined : "clock"} onClick={() => use(offer)}>
                <bdi>{offer.title}</bdi>
                {hint && <small class="chip-hint"> {hint}</small>}
              </Chip>
            ))}
            {turn.spells.map(({ title, price }) => (
              <Chip key={title} onClick={() => cast(title)}>
                <bdi>{title}</bdi>
                <small class="chip-hint"> {price}</small>
              </Chip>
            ))}
          </div>
        )}
      </div>
      <button type="button" class="turn-loadout" onClick={() => open("loadout")}>
        <span class="grow">
          <span class="spread">
            <b class="truncate">
              <bdi>{turn.name}</bdi>’s turn
            </b>
            <small>{turn.spent}</small>
          </span>
          <span class="sr-only">Loadout:</span>
          <bdi class="turn-routine">{turn.routine}</bdi>
        </span>
        <Icon name="chevron" />
      </button>
      <div class="turn-actions">
        <Button icon="sword" disabled={!turn.attack} onClick={attack}>
          Attack
        </Button>
        <Button icon="spell" onClick={() => open("cast")}>
          Cast
        </Button>
        <Button icon="move" onClick={() => run(turn.move)}>
          {turn.move.action === "stand" ? "Stand" : "Move"}
        </Button>
        <Button icon="star" onClick={() => open("stunt")}>
          Stunt
        </Button>
        <Button icon="more" onClick={() => open("more")}>
          More
        </Button>
      </div>
      <div class="prompt-foot turn-end">
        {notes && <IconButton icon="book" label="Notes" onClick={() => open("notes")} />}
        {turn.decided && (
          <Button kind="primary" icon="flag" onClick={() => run({ do: "EndFight" })}>
            End the fight
          </Button>
        )}
        <Button kind={turn.decided ? undefined : "primary"} icon="next" onClick={next}>
          Next turn
        </Button>
      </div>
    </section>
  );
}
