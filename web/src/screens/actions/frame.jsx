import "./actions.css";
import { useState } from "preact/hooks";
import { IconButton, Loading, Sheet } from "../../ui/index.js";
import RuleSheet from "../rules/sheet.jsx";

/**
 * `card` means that a player is looking, so foes are left out.
 * @typedef {{fight: string, who: string, run: Run, onClose: () => void, card?: boolean}} ActionProps
 */

/**
 * A sheet that waits for its view, with its rule one tap away.
 * @param {Omit<Parameters<typeof Sheet>[0], "children" | "actions"> & {topic?: string, error?: Error, ready: unknown,
 *   children: Children}} props
 */
export function ActionSheet({ topic, error, ready, children, ...rest }) {
  const [reading, setReading] = useState(false);
  const rule = topic && <IconButton icon="book" label="Read the rule" onClick={() => setReading(true)} />;
  return (
    <Sheet actions={rule} {...rest}>
      {ready ? children : <Loading error={error} />}
      {topic && reading && <RuleSheet topic={topic} onClose={() => setReading(false)} />}
    </Sheet>
  );
}
