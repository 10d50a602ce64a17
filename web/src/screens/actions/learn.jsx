import { useState } from "preact/hooks";
import {
  Chip,
  dotted,
  List,
  Loading,
  Row,
  SearchField,
  Stepper,
  switched,
  useFinish,
  useView,
} from "../../ui/index.js";
import { ActionSheet } from "./frame.jsx";

/** Adds a spell that was found in play. @param {import("./frame.jsx").ActionProps} props */
export function LearnSheet({ fight, who, run, onClose }) {
  const [query, setQuery] = useState("");
  const [metamagic, setMetamagic] = useState(/** @type {Py.Metamagic[]} */ ([]));
  const [level, setLevel] = useState(1);
  const { view, error } = useView("creature.spells_to_learn", { fight, who, query, metamagic, level });
  const finish = useFinish({ run, onClose });
  return (
    <ActionSheet tall title="Learn a spell" topic="spells" ready onClose={onClose}>
      <SearchField
        label="Search spells by name or effect"
        maxLength={100}
        value={query}
        onChange={setQuery}
      />
      <details>
        <summary>Metamagic version{metamagic.length > 0 && `: ${metamagic.join(", ")}`}</summary>
        <div class="cluster">
          {view?.metamagic.map(({ value, label }) => (
            <Chip
              key={value}
              on={metamagic.includes(value)}
              onChange={(on) => setMetamagic(switched(metamagic, value, on))}
            >
              {label}
            </Chip>
          ))}
        </div>
      </details>
      {error && <Loading error={error} />}
      <List label="Spells found">
        {view?.spells.map((spell) => (
          <Row
            key={spell.title}
            title={spell.title}
            detail={dotted(spell.detail, spell.about)}
            value={spell.listed && spell.price}
            onClick={() => finish(spell.command)}
            actions={
              !spell.listed && (
                <Stepper label="spell level" value={level} min={0} max={9} onChange={setLevel} />
              )
            }
          />
        ))}
      </List>
      {!!view?.more && <p class="muted small">{view.more} more. Type part of a name to find it.</p>}
    </ActionSheet>
  );
}
