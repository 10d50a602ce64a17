import { useState } from "preact/hooks";
import { act, Button, Sheet, TextArea, TextField } from "../../ui/index.js";

/** @param {{fight: string, view: Py.FightView, onClose: () => void}} props */
export default function Notes({ fight, view, onClose }) {
  const [name, setName] = useState(view.name);
  const [notes, setNotes] = useState(view.notes);
  // Leaving in any way keeps what was typed.
  async function save() {
    const unchanged = name === view.name && notes === view.notes;
    if (unchanged || (await act("fight.describe", { fight, name: name.trim() || view.name, notes })))
      onClose();
  }
  const footer = (
    <Button kind="primary" onClick={save}>
      Done
    </Button>
  );
  return (
    <Sheet title="Name and notes" footer={footer} onClose={save}>
      <TextField label="Name" value={name} onChange={setName} maxLength={200} />
      <TextArea label="Notes" rows={8} value={notes} onChange={setNotes} />
    </Sheet>
  );
}
