import { useState } from "preact/hooks";
import { Button, Segmented, Sheet, TextField, useFinish, useView } from "../../ui/index.js";
import { SheetEditor } from "../editor/editor.jsx";

/** @param {import("./frame.jsx").ActionProps} props */
export function EditSheet({ fight, who, run, onClose }) {
  const { view } = useView("creature.sheet", { fight, who });
  return (
    view && (
      <SheetEditor
        sheet={view}
        fight={fight}
        onSave={(sheet) => run({ do: "Revise", who, sheet })}
        onClose={onClose}
      />
    )
  );
}

/** @type {Py.Option<Py.Side>[]} */
const SIDES = [
  { value: "party", label: "With the party" },
  { value: "foes", label: "With the foes" },
];

/** @param {Omit<import("./frame.jsx").ActionProps, "fight"> & {name: string, side: Py.Side}} props */
export function RenameSheet({ who, run, onClose, ...now }) {
  const finish = useFinish({ run, onClose });
  const [name, setName] = useState(now.name);
  const [side, setSide] = useState(now.side);
  const save = (
    <Button
      kind="primary"
      disabled={!name.trim()}
      onClick={() => finish({ do: "Revise", who, name: name.trim(), side })}
    >
      Save
    </Button>
  );
  return (
    <Sheet title="Name and side" footer={save} onClose={onClose}>
      <TextField label="Name" value={name} onChange={setName} />
      <Segmented label="Side" value={side} options={SIDES} onChange={setSide} />
    </Sheet>
  );
}
