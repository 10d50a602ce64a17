import { useState } from "preact/hooks";
import {
  act,
  Button,
  goBack,
  IconButton,
  Loading,
  navigate,
  Screen,
  toast,
  useView,
} from "../../ui/index.js";
import { SheetEditor } from "../editor/editor.jsx";
import { Block } from "./block.jsx";
import { exportFile, remove } from "./upkeep.js";

/**
 * One creature of the library, in three pieces for its owner to place. `show` moves to another, or to none.
 * @param {string | null} id
 * @param {(id: string | null) => void} show
 */
export function useCreature(id, show) {
  const { view, error, loading } = useView(id ? "library.creature" : null, { id: id ?? "" });
  const [editing, setEditing] = useState(false);
  const current = view?.id === id ? view : undefined;
  const whole = current && "sheet" in current ? current : undefined;
  const problem = current && "problem" in current ? { message: current.problem } : undefined;

  /** @param {Promise<Py.LibrarySaved | undefined>} saving @param {string} message */
  async function change(saving, message) {
    const done = await saving;
    if (done) {
      toast(message);
      show(done.id);
    }
    return done;
  }

  const tools = current && (
    <>
      {whole && <IconButton icon="print" label="Print" onClick={() => print()} />}
      {whole && <IconButton icon="download" label="Export" onClick={() => exportFile({ id })} />}
      {current.own && (
        <IconButton icon="trash" label="Delete" onClick={async () => (await remove({ id })) && show(null)} />
      )}
    </>
  );
  const buttons = whole && (
    <>
      <Button
        icon="copy"
        onClick={() => change(act("library.duplicate", { id: whole.id }), "This is the copy.")}
      >
        Duplicate
      </Button>
      <Button kind="primary" icon="edit" onClick={() => setEditing(true)}>
        {whole.own ? "Edit" : "Edit a copy"}
      </Button>
    </>
  );
  const body = whole ? (
    <>
      <Block block={whole.block} />
      {editing && (
        <SheetEditor
          sheet={whole.sheet}
          onSave={(sheet) => change(act("library.save", { id: whole.id, sheet }), "Saved to your library.")}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  ) : (
    <Loading error={problem ?? (loading ? null : error)} />
  );
  return { tools, buttons, body };
}

/** @param {{id: string}} props */
export function CreatureScreen({ id }) {
  const { tools, buttons, body } = useCreature(id, (next) =>
    next ? navigate(`#/library/${next}`, { replace: true }) : goBack("#/library"),
  );
  return (
    <Screen title="Library" back="#/library" actions={tools} dock={buttons} class="library">
      {body}
    </Screen>
  );
}
