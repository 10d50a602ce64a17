import { Button } from "./button.jsx";
import { Sheet } from "./sheet.jsx";
import { createStore, useStore } from "./store.js";

/**
 * @typedef {{title: string, message?: Children, confirm?: string, danger?: boolean,
 *   topic?: string | null}} Question
 */

const pending = createStore(/** @type {(Question & {resolve: (agreed: boolean) => void}) | null} */ (null));

/** Closes the open question, if there is one. @param {boolean} agreed */
export function answer(agreed) {
  pending.value?.resolve(agreed);
  pending.set(null);
}

/**
 * Asks for a yes or a no. `topic` offers the rule behind the question.
 * @param {Question} question
 * @returns {Promise<boolean>}
 */
export function ask(question) {
  answer(false);
  return new Promise((resolve) => pending.set({ ...question, resolve }));
}

/** @param {{onRule: (topic: string) => void}} props */
export function OpenQuestion({ onRule }) {
  const question = useStore(pending);
  if (!question) return null;
  const { title, message, confirm = "OK", danger, topic } = question;
  const footer = (
    <>
      <Button onClick={() => answer(false)}>Cancel</Button>
      <Button kind={danger ? "danger" : "primary"} onClick={() => answer(true)}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Sheet title={title} onClose={() => answer(false)} footer={footer}>
      {message && <p>{message}</p>}
      {topic && (
        <Button kind="quiet" icon="book" class="start" onClick={() => onRule(topic)}>
          Read the rule
        </Button>
      )}
    </Sheet>
  );
}
