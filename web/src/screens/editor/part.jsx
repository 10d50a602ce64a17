import { useState } from "preact/hooks";
import { ask, Button, Sheet } from "../../ui/index.js";

/** One weapon or ability being edited. @template T @param {T} start */
export function usePart(start) {
  const [first] = useState(start);
  const [part, setPart] = useState(first);
  /** @param {Partial<T>} changes */
  const set = (changes) => setPart((before) => ({ ...before, ...changes }));
  return { part, set, touched: part !== first };
}

/**
 * The sheet around such a part. Back keeps the changes like Done does, and asks only if it cannot.
 * @template T
 * @param {{title: string, part: T, touched: boolean, put: (part: T | null) => Promise<boolean>,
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
