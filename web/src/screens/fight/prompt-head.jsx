import "./prompt.css";
import { useLayoutEffect } from "preact/hooks";
import { announce } from "../../ui/index.js";

/** What is asked, shown and read out, with any tools beside it. @param {{title: string, detail: string, children?: Children}} props */
export function PromptHead({ title, detail, children }) {
  useLayoutEffect(() => announce(`${title.replace(/[^?]$/, "$&.")} ${detail}.`), [title, detail]);
  return (
    <div class="prompt-head asking">
      <div class="prompt-tools">{children}</div>
      <h2>
        <bdi>{title}</bdi>
      </h2>
      <p>
        <bdi>{detail}</bdi>
      </p>
    </div>
  );
}
