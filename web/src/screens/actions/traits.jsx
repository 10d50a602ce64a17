import "./actions.css";

/** The words on a sheet: feats, special abilities, notes. @param {{traits: Py.TraitRow[]}} props */
export function Traits({ traits }) {
  return (
    traits.length > 0 && (
      <dl class="traits card">
        {traits.map(({ label, text }, index) => (
          <div key={index}>
            <dt>
              <bdi>{label}</bdi>
            </dt>
            <dd class="prewrap">{text}</dd>
          </div>
        ))}
      </dl>
    )
  );
}
