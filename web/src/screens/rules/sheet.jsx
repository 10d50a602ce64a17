import { Loading, Sheet, useView } from "../../ui/index.js";

/** @param {{topic: string, onClose: () => void}} props */
export default function RuleSheet({ topic, onClose }) {
  const { view, error } = useView("reference.rule", { topic });
  return (
    <Sheet title={view?.title ?? "Rule"} onClose={onClose}>
      {view ? <p>{view.summary}</p> : <Loading error={error} />}
    </Sheet>
  );
}
