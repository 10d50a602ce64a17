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
  const { view, error, loading } = useView(id && "library.creature", { id });
  const [editing, setEditing] = useState(false);
  const current = view?.id === id ? view : undefined;

  /** @param {string} call @param {object} args @param {string} message */
  async function change(call, args, message) {
    const done = await act(call, { id, ...args });
    if (done) {
      toast(message);
      show(done.id);
    }
    return done;
  }

  const tools = current && (
    <>
      {current.sheet && <IconButton icon="print" label="Print" onClick={() => print()} />}
      {current.sheet && <IconButton icon="download" label="Export" onClick={() => exportFile({ id })} />}
      {current.own && (
        <IconButton icon="trash" label="Delete" onClick={async () => (await remove({ id })) && show(null)} />
      )}
    </>
  );
  const buttons = current?.sheet && (
    <>
      <Button icon="copy" onClick={() => change("library.duplicate", {}, "This is the copy.")}>
        Duplicate
      </Button>
      <Button kind="primary" icon="edit" onClick={() => setEditing(true)}>
        {current.own ? "Edit" : "Edit a copy"}
      </Button>
    </>
  );
  const body = current?.sheet ? (
    <>
      <Block block={current.block} />
      {editing && (
        <SheetEditor
          sheet={current.sheet}
          onSave={(sheet) => change("library.save", { sheet }, "Saved to your library.")}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  ) : (
    <Loading error={current ? { message: current.problem } : loading ? null : error} />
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
