import { useState } from "preact/hooks";

/** A few lines of text that a tap shows in full. @param {{label?: string, text: string}} props */
export function Aside({ label, text }) {
  const [whole, setWhole] = useState(false);
  return (
    <button type="button" class="prompt-aside" aria-expanded={whole} onClick={() => setWhole(!whole)}>
      <span>
        {label && <b>{label}: </b>}
        <bdi>{text}</bdi>
      </span>
    </button>
  );
}
