import { Button, Icon, useKeys } from "../../ui/index.js";
import { CommandChips } from "../actions/chips.jsx";

/**
 * What the active creature can do, under the thumb.
 * @param {{turn: Py.TurnView, run: Run, open: import("./sheets.jsx").Open}} props
 */
export function Turn({ turn, run, open }) {
  const attack = () => turn.attack && run(turn.attack);
  const next = () => run({ do: "NextTurn" });
  useKeys({
    a: turn.attack && attack,
    c: () => open("cast"),
    s: () => open("stunt"),
    m: () => open("more"),
    w: () => open("loadout"),
  });
  return (
    <section class="prompt" aria-label="This turn">
      {turn.waiting.length > 0 && (
        <div class="prompt-chips">
          <CommandChips chips={turn.waiting} run={run} />
        </div>
      )}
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
        <Button icon="star" onClick={() => open("stunt")}>
          Stunt
        </Button>
        <Button icon="move" onClick={() => open("more")}>
          More
        </Button>
      </div>
      <div class="prompt-foot turn-end">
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
