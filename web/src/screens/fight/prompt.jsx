import "./prompt.css";
import { useLayoutEffect, useState } from "preact/hooks";
import {
  AmountPad,
  announce,
  Button,
  classes,
  D20Grid,
  IconButton,
  Pips,
  Sheet,
  Stepper,
  useKeys,
} from "../../ui/index.js";
import { CommandChips } from "../actions/chips.jsx";
import { Aside } from "./aside.jsx";
import { useSheets } from "./sheets.jsx";
import { Sums } from "./sums.jsx";

/** @param {{options: Py.PromptOption[], chosen: Py.PromptOption, onChoose: (key: string) => void}} props */
function Options({ options, chosen, onChoose }) {
  return (
    <fieldset class="prompt-options" aria-label="Who rolls">
      {options.map(({ key, label, detail, odds, best, left }) => (
        <button key={key} type="button" aria-pressed={key === chosen.key} onClick={() => onChoose(key)}>
          <span class="spread">
            <bdi class="truncate">{label}</bdi> <Pips left={left} total={left} />
          </span>
          <span class="spread prompt-figures">
            <b>{detail}</b>{" "}
            <small>
              {best && "★ "}
              {odds}
            </small>
          </span>
        </button>
      ))}
    </fieldset>
  );
}

/** @param {{rows: Py.SwingRow[]}} props */
function Routine({ rows }) {
  return (
    <ol class="routine" aria-label="Attacks">
      {rows.map(({ name, bonus, state }, index) => (
        <li key={index} class={state} aria-current={state === "now" ? "step" : undefined} title={name}>
          {bonus}
        </li>
      ))}
    </ol>
  );
}

/**
 * The open question: a die to enter, with whatever can be chosen before it.
 * @param {{fight: string, prompt: Py.PromptView, run: Run}} props
 */
export default function Prompt({ fight, prompt, run }) {
  const { kind, title, detail, options, rows, chips, sums, decline, miss } = prompt;
  const [choice, setChoice] = useState({ at: "", key: "" });
  const [explaining, setExplaining] = useState(false);
  const [sheet, open] = useSheets({ fight, run });
  const chosen = options?.find(({ key }) => choice.at === prompt.key && key === choice.key);
  const option = chosen ?? options?.[0];

  /** @param {number} [roll] */
  async function answer(roll) {
    if (await run({ do: "Answer", roll, choice: option?.key })) setChoice({ at: "", key: "" });
  }
  const pass = () => run({ do: "Decline" });
  const rollAll = () => run({ do: "RollAll" });
  const flank = chips?.find(({ label }) => label === "Flank");

  useLayoutEffect(() => announce(`${title}. ${detail}.`), [title, detail]);
  useKeys({
    x: !!decline && pass,
    "shift+r": rollAll,
    f: flank && (() => run(flank.command)),
    o: kind === "attack" && (() => open("options")),
  });

  const pad = { keys: true, onPick: answer, onRoll: () => answer() };
  return (
    <section class={classes("prompt", kind)} aria-label="Question">
      <div class="prompt-head">
        <div class="grow">
          <h2>
            <bdi>{title}</bdi>
          </h2>
          <p>
            <bdi>{detail}</bdi>
          </p>
        </div>
        {sums && <IconButton icon="info" label="Explain these numbers" onClick={() => setExplaining(true)} />}
        <IconButton icon="book" label="Read the rule" onClick={() => open("rule", { topic: prompt.topic })} />
      </div>
      {prompt.text && <Aside key={prompt.text} text={prompt.text} />}
      {chips && (
        <div class="prompt-chips">
          <CommandChips chips={chips} run={run} />
        </div>
      )}
      {options && option && (
        <Options options={options} chosen={option} onChoose={(key) => setChoice({ at: prompt.key, key })} />
      )}
      {kind === "amount" ? (
        <AmountPad key={prompt.key} min={prompt.least} max={prompt.most} {...pad} />
      ) : (
        <D20Grid needs={option ? option.needs : prompt.needs} {...pad} />
      )}
      <div class="prompt-foot">
        <div class="grow">
          {!!rows?.length && <Routine rows={rows} />}
          {prompt.remark && <bdi class="prompt-remark">{prompt.remark}</bdi>}
        </div>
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
        {prompt.ends_turn && (
          <IconButton icon="next" label="Next turn" onClick={() => run({ do: "NextTurn" })} />
        )}
      </div>
      {explaining && sums && (
        <Sheet title={title} onClose={() => setExplaining(false)}>
          <Sums sums={sums} />
        </Sheet>
      )}
      {sheet}
    </section>
  );
}
