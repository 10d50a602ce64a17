import { useState } from "preact/hooks";
import { Badge, Group, Icon, IconButton, List, NumberField, Row, SearchField } from "../../ui/index.js";
import { AbilitySheet } from "./ability.jsx";
import { Menu, options } from "./fields.jsx";

const SHOWN = 8;

/** @param {Pick<Py.FeatureChoice, "figures" | "choice">} [feature] */
const hasFigures = (feature) =>
  !!feature && (feature.figures.length > 0 || !["", "weapon"].includes(feature.choice));

/** @param {import("./fields.jsx").PageProps & {onOpen: (index: number) => void}} props */
function AddFeat({ sheet, edit, choices, onOpen }) {
  const [query, setQuery] = useState("");
  const typed = query.trim();
  const words = typed.toLowerCase().split(/[\s-]+/);
  const weapons = sheet.weapons.map((weapon) => weapon.base || weapon.name.toLowerCase());
  const offers = choices.features.flatMap((feat) =>
    feat.choice === "weapon"
      ? [...new Set([...weapons, "unarmed strike", "ray"])].map((each) => ({
          ...feat,
          name: `${feat.name} (${each})`,
        }))
      : feat,
  );
  const starts = (/** @type {Py.FeatureChoice} */ feat) =>
    Number(feat.name.toLowerCase().startsWith(words[0]));
  const found = offers
    .filter((feat) => words.every((word) => feat.name.toLowerCase().includes(word)))
    .sort((one, other) => starts(other) - starts(one));
  const known = found.some((feat) => feat.name.toLowerCase() === typed.toLowerCase());
  const rows = known ? found : [...found.slice(0, SHOWN), { name: typed, summary: "Add it as typed" }];

  /** @param {string} name */
  async function add(name) {
    setQuery("");
    const added = await edit("editor.add_feature", { name }, ["abilities"]);
    if (added && hasFigures(offers.find((feat) => feat.name === name))) onOpen(sheet.abilities.length);
  }

  /** @param {{name: string, summary: string, idle?: boolean}[]} feats */
  const list = (feats) => (
    <List label="Feats to add">
      {feats.map(({ name, summary, idle }) => (
        <Row
          key={name}
          title={name}
          detail={summary}
          value={idle ? <Badge tone="warn">Idle</Badge> : <Icon name="plus" />}
          onClick={() => add(name)}
        />
      ))}
    </List>
  );
  return (
    <>
      <SearchField label="Add a feat or an ability" maxLength={100} value={query} onChange={setQuery} />
      {typed ? (
        list(rows)
      ) : (
        <details>
          <summary>Browse them</summary>
          {list(offers.filter((feat) => !feat.idle))}
        </details>
      )}
    </>
  );
}

/** @param {import("./fields.jsx").PageProps} props */
function Skills({ sheet, set, view, choices }) {
  const unlisted = choices.skills.filter((name) => !(name in sheet.skills));
  /** @param {string} name @param {number} total */
  const put = (name, total) => set({ skills: { ...sheet.skills, [name]: total } });
  /** @param {string} gone */
  const drop = (gone) =>
    set({ skills: Object.fromEntries(Object.entries(sheet.skills).filter(([name]) => name !== gone)) });
  return (
    <Group title="Skills" hint="Totals before the armor check penalty. Any other skill rolls on its ability.">
      <div class="across halves editor-fields">
        {Object.entries(sheet.skills).map(([name, total]) => (
          <div key={name} class="editor-skill">
            <NumberField label={name} negative value={total} onChange={(typed) => put(name, typed ?? 0)} />
            <IconButton icon="close" label={`Remove ${name}`} onClick={() => drop(name)} />
          </div>
        ))}
      </div>
      <Menu
        label="Add a skill…"
        items={options(unlisted)}
        onPick={(name) => put(name, view?.untrained[name] ?? 0)}
      />
    </Group>
  );
}

/** @param {import("./fields.jsx").PageProps} props */
export function Feats(props) {
  const { sheet, edit, view, choices } = props;
  const [open, setOpen] = useState(/** @type {number | null} */ (null));
  return (
    <>
      <Group title="Feats and abilities">
        <AddFeat {...props} onOpen={setOpen} />
        <List label="Feats">
          {sheet.abilities.map((ability, index) => {
            if (!ability.feature) return null;
            const { name = ability.feature, detail, warning } = view?.abilities[index] ?? {};
            const editable =
              ability.power || hasFigures(choices.features.find(({ id }) => id === ability.feature));
            return (
              <Row
                key={index}
                title={name}
                detail={detail}
                onClick={editable ? () => setOpen(index) : undefined}
                actions={
                  <IconButton
                    icon="close"
                    label={`Remove ${name}`}
                    onClick={() =>
                      edit("editor.put_ability", { index, part: null }, ["abilities", "weapons"])
                    }
                  />
                }
              >
                {warning && (
                  <small class="warn editor-warning">
                    <Icon name="warning" /> {warning}
                  </small>
                )}
              </Row>
            );
          })}
        </List>
      </Group>
      <Skills {...props} />
      {open !== null && <AbilitySheet {...props} index={open} onClose={() => setOpen(null)} />}
    </>
  );
}
