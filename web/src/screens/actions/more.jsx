import { useState } from "preact/hooks";
import { Group, TextField, useFinish, useView } from "../../ui/index.js";
import { Choices } from "./choices.jsx";
import { ActionSheet } from "./frame.jsx";

/** Moves, maneuvers and every other action. @param {import("./frame.jsx").ActionProps} props */
export default function MoreSheet({ fight, who, run, onClose }) {
  const { view, error } = useView("creature.actions", { fight, who });
  const finish = useFinish({ run, onClose });
  const [name, setName] = useState("");
  return (
    <ActionSheet
      tall
      wide
      title={view ? `${view.name}: more actions` : "More actions"}
      subtitle={view?.left}
      topic="actions"
      ready={view}
      error={error}
      onClose={onClose}
    >
      {view?.groups.map(({ title, choices }) => (
        <Group key={title} title={title}>
          <Choices choices={choices} run={finish} />
        </Group>
      ))}
      <Group title="Anything else">
        <TextField
          label="What is it? (optional)"
          placeholder="Picks up the rapier"
          value={name}
          onChange={setName}
        />
        <Choices
          choices={view?.others ?? []}
          run={(command) => command.do === "Act" && finish({ ...command, name: name.trim() })}
        />
      </Group>
    </ActionSheet>
  );
}
