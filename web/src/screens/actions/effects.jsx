import { useState } from "preact/hooks";
import {
  Button,
  Group,
  IconButton,
  List,
  Row,
  Segmented,
  Stepper,
  useFinish,
  useView,
} from "../../ui/index.js";
import { DurationField, EffectForm } from "./effect-form.jsx";
import { ActionSheet } from "./frame.jsx";

const KINDS = [
  { value: "condition", label: "Condition" },
  { value: "custom", label: "Custom effect" },
];

/** @param {{who: string, run: Run, onClose: () => void}} props */
function AddEffectSheet({ who, run, onClose }) {
  const { view: words, error } = useView("creature.vocabulary");
  const finish = useFinish({ run, onClose });
  const [kind, setKind] = useState("condition");
  const [effect, setEffect] = useState(/** @type {Partial<Py.Effect> & {name: string}} */ ({ name: "" }));
  const custom = kind === "custom";

  /** @param {Py.In.Effect} added */
  const add = (added) => finish({ do: "AddEffect", targets: [who], effect: added });

  const footer = custom && (
    <Button kind="primary" disabled={!effect.name.trim()} onClick={() => add(effect)}>
      {effect.name.trim() ? "Add the effect" : "Name the effect first"}
    </Button>
  );
  return (
    <ActionSheet
      tall
      title="Add an effect"
      topic={custom ? "effects" : "conditions"}
      ready={words}
      error={error}
      footer={footer}
      onClose={onClose}
    >
      <Segmented label="Kind of effect" value={kind} options={KINDS} onChange={setKind} />
      {custom ? (
        <EffectForm value={effect} onChange={setEffect} />
      ) : (
        <>
          <DurationField
            label="Lasts"
            placeholder="until ended"
            rounds={effect.rounds}
            units={words?.units ?? []}
            onChange={(rounds) => setEffect({ ...effect, rounds })}
          />
          <div class="choices">
            {words?.conditions.map(({ value, label, summary }) => (
              <button
                key={value}
                type="button"
                class="choice"
                onClick={() => add({ name: label, conditions: [value], rounds: effect.rounds })}
              >
                <span class="row-title">{label}</span> <span class="row-detail">{summary}</span>
              </button>
            ))}
          </div>
        </>
      )}
    </ActionSheet>
  );
}

/** What is on a creature, and for how long. @param {{who: string, effects: Py.EffectRow[], run: Run}} props */
export function Effects({ who, effects, run }) {
  const [adding, setAdding] = useState(false);
  return (
    <Group title="Effects and conditions">
      <List label="Effects and conditions">
        {effects.map(({ name, detail, left, end, counter, count }, index) => (
          <Row
            key={index}
            title={name}
            detail={counter === null ? detail : [detail, left].filter(Boolean).join(" · ")}
            value={counter === null ? left : undefined}
            actions={
              <>
                {counter !== null && (
                  <Stepper
                    label={`count of ${name}`}
                    min={0}
                    value={counter}
                    onChange={(next) => run({ ...count, by: next - counter })}
                  />
                )}
                <IconButton icon="close" label={`End ${name}`} onClick={() => run(end)} />
              </>
            }
          />
        ))}
      </List>
      <Button icon="plus" onClick={() => setAdding(true)}>
        Add an effect or condition
      </Button>
      {adding && <AddEffectSheet who={who} run={run} onClose={() => setAdding(false)} />}
    </Group>
  );
}
