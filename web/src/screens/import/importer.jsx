import { Sheet } from "../../ui/index.js";
import { useImportStep } from "./steps.jsx";

/**
 * `onAdd` gets the sheets, 50 at most at a time, and resolves to whether they went in.
 * @param {{onAdd: import("./session.js").OnAdd, onClose: () => void}} props
 */
export function Importer({ onAdd, onClose }) {
  const { title, subtitle, body, buttons } = useImportStep(onAdd, () => onClose());
  return (
    <Sheet title={title} subtitle={subtitle} onClose={onClose} footer={buttons} tall wide>
      {body}
    </Sheet>
  );
}
