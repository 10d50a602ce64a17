import { useState } from "preact/hooks";
import { ask, Button, Sheet } from "../../ui/index.js";

/** One weapon or ability being edited, with its defaults filled in. @param {Data} defaults @param {Data} start */
export function usePart(defaults, start) {
  const [first] = useState({ ...defaults, ...start });
  const [part, setPart] = useState(first);
  /** @param {Data} changes */
  const set = (changes) => setPart((before) => ({ ...before, ...changes }));
  return { part, set, touched: part !== first };
}

/**
 * The sheet around such a part. Back keeps the changes like Done does, and asks only if it cannot.
 * @param {{title: string, part: Data, touched: boolean, put: (part: Data | null) => Promise<boolean>,
 *   preview?: Children, onClose: () => void,
 *   children: Children}} props
 */
export function PartSheet({ title, part, touched, put, preview, onClose, children }) {
  async function leave() {
    if (touched && !(await put(part))) {
      const message = "As it stands it cannot be kept.";
      if (!(await ask({ title: "Discard these changes?", message, confirm: "Discard", danger: true })))
        return;
    }
    onClose();
  }

  const footer = (
    <>
      {preview && <div class="editor-preview">{preview}</div>}
      <Button icon="trash" onClick={async () => (await put(null)) && onClose()}>
        Remove
      </Button>
      <Button kind="primary" onClick={async () => (await put(part)) && onClose()}>
        Done
      </Button>
    </>
  );
  return (
    <Sheet tall title={title} footer={footer} onClose={leave}>
      {children}
    </Sheet>
  );
}
