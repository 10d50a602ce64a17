import { useState } from "preact/hooks";
import { Button, Group, TextField, useFinish, useView } from "../../ui/index.js";
import { ActionSheet } from "./frame.jsx";
import { PowerForm } from "./power-form.jsx";
import { ManyTargets } from "./targets.jsx";

/** A trap, a hazard or the GM's own whim, on many at once. @param {Omit<import("./frame.jsx").ActionProps, "who">} props */
export default function AreaSheet({ fight, run, onClose }) {
  const { view, error } = useView("creature.everyone", { fight });
  const finish = useFinish({ run, onClose });
  const [name, setName] = useState("");
  const [power, setPower] = useState(/** @type {Partial<Py.Power>} */ ({ aim: "area" }));
  const [targets, setTargets] = useState(/** @type {string[]} */ ([]));
  const apply = (
    <Button
      kind="primary"
      disabled={!targets.length}
      onClick={() => finish({ do: "Use", who: "", ability: name.trim() || "Hazard", targets, power })}
    >
      {targets.length ? `Apply to ${targets.length}` : "Tick who is caught"}
    </Button>
  );
  return (
    <ActionSheet
      tall
      title="Area damage or effect"
      topic="saves"
      ready={view}
      error={error}
      footer={apply}
      onClose={onClose}
    >
      <TextField label="What is it?" placeholder="Hazard" value={name} onChange={setName} />
      <PowerForm unowned value={power} onChange={setPower} />
      <Group title="Who is caught">
        <ManyTargets targets={view?.targets ?? []} chosen={targets} onChange={setTargets} />
      </Group>
    </ActionSheet>
  );
}
