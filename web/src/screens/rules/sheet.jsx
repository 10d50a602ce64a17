import { useState } from "preact/hooks";
import { Loading, Sheet, useView } from "../../ui/index.js";
import { RulePage } from "./page.jsx";

/**
 * One page of the rules over any screen. A page that it links to opens on top, so Back returns to this one.
 * @param {{topic: string, onClose: () => void}} props
 */
export default function RuleSheet({ topic, onClose }) {
  const { view, error } = useView("rules.page", { topic });
  const [next, setNext] = useState("");
  return (
    <>
      <Sheet title={view?.title ?? "Rule"} subtitle={view?.origin} onClose={onClose}>
        {view ? <RulePage page={view} heading="h3" onOpen={setNext} /> : <Loading error={error} />}
      </Sheet>
      {next && <RuleSheet topic={next} onClose={() => setNext("")} />}
    </>
  );
}
