import "../screens/fight/prompt.css";
import { useState } from "preact/hooks";
import { CommandChips } from "../screens/actions/chips.jsx";
import { OneTarget } from "../screens/actions/targets.jsx";
import { PromptHead } from "../screens/fight/prompt-head.jsx";
import { AmountPad, Button, classes, NumberGrid, Sheet, useFinish } from "../ui/index.js";

/** @param {{title: string, command: Py.Attack | Py.Retarget, targets: Py.TargetRow[], run: Run, onClose: () => void}} props */
export function TargetSheet({ title, command, targets, run, onClose }) {
  const finish = useFinish({ run, onClose });
  return (
    <Sheet title={title} onClose={onClose}>
      <OneTarget targets={targets} onPick={(target) => finish({ ...command, target })} />
    </Sheet>
  );
}

/** A die to enter, or to leave to the app. @param {{question: Py.SeatQuestion, targets: Py.TargetRow[], run: Run}} props */
export function Question({ question, targets, run }) {
  const { kind, title, detail, ways, chips, retarget, exits } = question;
  const [chosen, setChosen] = useState("");
  const [aiming, setAiming] = useState(false);
  const way = ways.find(({ label }) => label === chosen) ?? ways.at(0);

  /** @param {number} [die] */
  const answer = (die) =>
    way && run(way.command.do === "Answer" ? { ...way.command, roll: die } : { ...way.command, d20: die });
  const pad = { min: question.least, max: question.most, keys: true, onPick: answer, onRoll: answer };
  return (
    <section class={classes("prompt", kind)} aria-label="Question">
      <PromptHead title={title} detail={detail} />
      <div class="prompt-choices">
        {chips.length > 0 && (
          <div class="prompt-chips">
            <CommandChips chips={chips} run={run} />
          </div>
        )}
        {way?.label && (
          <fieldset class="prompt-options" aria-label="How">
            {ways.map((each) => (
              <button
                key={each.label}
                type="button"
                aria-pressed={each === way}
                onClick={() => setChosen(each.label)}
              >
                <bdi>{each.label}</bdi> <b>{each.detail}</b>
              </button>
            ))}
          </fieldset>
        )}
      </div>
      {way &&
        (kind === "amount" ? <AmountPad {...pad} /> : <NumberGrid label="d20" needs={way.needs} {...pad} />)}
      <div class="prompt-foot">
        {retarget && <Button onClick={() => setAiming(true)}>Other target</Button>}
        {exits.map(({ label, command }) => (
          <Button key={label} onClick={() => run(command)}>
            {label}
          </Button>
        ))}
      </div>
      {aiming && retarget && (
        <TargetSheet
          title="Attack whom?"
          command={retarget}
          targets={targets}
          run={run}
          onClose={() => setAiming(false)}
        />
      )}
    </section>
  );
}
