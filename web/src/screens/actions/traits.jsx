import { IconButton } from "../../ui/index.js";

import "./actions.css";

/** The words on a sheet: feats, special abilities, notes. @param {{traits: Py.TraitRow[], onCorrect?: (ability: string) => void}} props */
export function Traits({ traits, onCorrect }) {
  return (
    traits.length > 0 && (
      <dl class="traits card">
        {traits.map(({ label, text, read, ability }, index) => (
          <div key={index}>
            <dt>
              <bdi>{label}</bdi>
            </dt>
            <dd class="prewrap">{text}</dd>
            {read && (
              <dd class="spread">
                <span class="grow muted">{read}</span>
                {onCorrect && ability && (
                  <IconButton icon="edit" label={`Correct ${label}`} onClick={() => onCorrect(ability)} />
                )}
              </dd>
            )}
          </div>
        ))}
      </dl>
    )
  );
}
