import "./prompt.css";
import { useState } from "preact/hooks";
import { readLocal, writeLocal } from "../../platform/local.js";
import { AmountPad, Button, classes, IconButton, Pips, Sheet, Stepper, useKeys } from "../../ui/index.js";
import { CommandChips } from "../actions/chips.jsx";
import { Aside } from "./aside.jsx";
import { D20, TotalsSwitch } from "./d20.jsx";
import { useOpening } from "./opening.jsx";
import { PromptHead } from "./prompt-head.jsx";
import { Sums } from "./sums.jsx";

const LONG_ROUTINE = 7; // attacks
const SHEETS = {
  odds: () => import("../forecast/odds.jsx"),
  options: () => import("./options.jsx"),
  rule: () => import("../rules/sheet.jsx"),
};

/** @param {{options: Py.PromptOption[], chosen: Py.PromptOption, onChoose: (key: string) => void}} props */
function Options({ options, chosen, onChoose }) {
  return (
    <fieldset class="prompt-options" aria-label="Who rolls">
      {options.map(({ key, label, detail, odds, best, left }) => (
        <button key={key} type="button" aria-pressed={key === chosen.key} onClick={() => onChoose(key)}>
          <bdi>
            {best && <span aria-hidden="true">★ </span>}
            {label}
          </bdi>{" "}
          <span class="spread">
            <b>{detail}</b> <Pips left={left} total={left} />
          </span>{" "}
          <small class="prompt-odds">
            {best && <span class="sr-only">Best: </span>}
            {odds}
          </small>
        </button>
      ))}
    </fieldset>
  );
}

/** @param {{rows: Py.SwingRow[]}} props */
function Routine({ rows }) {
  return (
    <ol class="routine" aria-label="Attacks">
      {rows.map(({ name, bonus, at, state }, index) => (
        <li key={index} class={state} aria-current={state === "now" ? "step" : undefined} title={name}>
          {at && <bdi class="routine-at">{at} </bdi>}
          {bonus}
        </li>
      ))}
    </ol>
  );
}

/**
 * The open question: a die to enter, with whatever can be chosen before it.
 * With `replayed`, it is asked of a correction, whose fight is not the stored one.
 * @param {{fight: string, prompt: Py.PromptView, run: Run, replayed?: boolean}} props
 */
export default function Prompt({ fight, prompt, run: play, replayed }) {
  const { kind, title, detail, options, chips, sums, decline, miss } = prompt;
  const rows = replayed ? undefined : prompt.rows;
  const [choice, setChoice] = useState(() => readLocal("choice") ?? {});
  const [explaining, setExplaining] = useState(false);
  /** @type {Run} */
  const run = (command) => play(command, prompt.key);
  const [sheet, open] = useOpening(SHEETS, { fight, run });
  const option = options?.find(({ key }) => choice.at === prompt.key && key === choice.key) ?? options?.[0];
  const totals = (option ?? prompt).totals;

  /** @param {{at?: string, key?: string}} made */
  function choose(made) {
    setChoice(made);
    writeLocal("choice", made);
  }
  /** @param {import("./d20.jsx").Rolled} rolled */
  async function answer(rolled) {
    if ((await run({ do: "Answer", ...rolled, choice: option?.key })) && choice.at) choose({});
  }
  const pass = () => run({ do: "Decline" });
  const rollAll = () => run({ do: "RollAll" });
  const flank = chips?.find(({ label }) => label === "Flank");

  useKeys({
    x: !!decline && pass,
    "shift+r": rollAll,
    f: flank && (() => run(flank.command)),
    o: rows && (() => open("options")),
  });

  const pad = { keys: true, onRoll: () => answer({}) };
  const rule = (
    <IconButton icon="book" label="Read the rule" onClick={() => open("rule", { topic: prompt.topic })} />
  );
  const d20 = kind !== "amount" && kind !== "target";
  return (
    <section class={classes("prompt", kind)} aria-label="Question">
      <PromptHead title={title} detail={detail}>
        {d20 && <TotalsSwitch side={totals.side} />}
        {sums && <IconButton icon="info" label="Explain these numbers" onClick={() => setExplaining(true)} />}
        {!sums && rule}
      </PromptHead>
      <div class="prompt-choices" key={title}>
        {prompt.text && <Aside key={prompt.text} text={prompt.text} />}
        {!!chips?.length && (
          <div class="prompt-chips">
            <CommandChips chips={chips} run={run} />
          </div>
        )}
        {options && option && (
          <>
            <Options options={options} chosen={option} onChoose={(key) => choose({ at: prompt.key, key })} />
            <small class="prompt-odds">{option.odds}</small>
          </>
        )}
      </div>
      {kind === "amount" && (
        <AmountPad
          key={prompt.key}
          min={prompt.least}
          max={prompt.most}
          onPick={(roll) => answer({ roll })}
          {...pad}
        />
      )}
      {d20 && (
        <D20 at={prompt.key} needs={(option ?? prompt).needs} totals={totals} onPick={answer} {...pad} />
      )}
      <div class="prompt-foot">
        <div class={classes("grow", !!rows && rows.length >= LONG_ROUTINE && "long")}>
          {!!rows?.length && <Routine rows={rows} />}
          {prompt.remark && <bdi class="prompt-remark">{prompt.remark}</bdi>}
        </div>
        <div class="prompt-ways">
          {rows?.length === 0 && (
            <Button icon="settings" onClick={() => open("options")}>
              Aid, cover and more
            </Button>
          )}
          {!!rows?.length && (
            <IconButton icon="settings" label="Aid, cover and more" onClick={() => open("options")} />
          )}
          {prompt.modifier !== undefined && (
            <Stepper
              label="modifier"
              bonus
              value={prompt.modifier}
              onChange={(amount) => run({ do: "Modify", amount })}
            />
          )}
          {miss && (
            <Button kind="quiet" onClick={() => run(miss)}>
              It misses
            </Button>
          )}
          {prompt.roll_all && <Button onClick={rollAll}>Roll all</Button>}
          <Button kind={decline ? undefined : "quiet"} onClick={pass}>
            {decline || "Skip"}
          </Button>
          {prompt.ends_turn && !replayed && (
            <IconButton icon="next" label="Next turn" onClick={() => run({ do: "NextTurn" })} />
          )}
        </div>{" "}
      </div>
      {explaining && sums && (
        <Sheet title={title} actions={rule} onClose={() => setExplaining(false)}>
          <Sums sums={sums} />
        </Sheet>
      )}
      {sheet}
    </section>
  );
}
