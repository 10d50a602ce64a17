import { useState } from "preact/hooks";
import { AmountPad, Checkbox, Pools, Segmented, SelectField, useFinish, useView } from "../../ui/index.js";
import { ActionSheet } from "./frame.jsx";

const KINDS = [
  { value: "Damage", label: "Damage" },
  { value: "Heal", label: "Healing" },
];

/** Quick damage and healing. @param {import("./frame.jsx").ActionProps & {heal?: boolean}} props */
export default function HealthSheet({ fight, who, run, onClose, heal }) {
  const { view, error } = useView("creature.health", { fight, who });
  const finish = useFinish({ run, onClose });
  const [kind, setKind] = useState(heal ? "Heal" : "Damage");
  const [type, setType] = useState(/** @type {string | null} */ (null));
  const [magical, setMagical] = useState(/** @type {boolean | null} */ (null));
  const damage = view && { ...view.damage, type: type ?? view.damage.type };
  const healing = view && { ...view.heal, magical: magical ?? view.heal.magical };
  const hurts = kind === "Damage";
  return (
    <ActionSheet
      title={view?.name ?? "Damage and healing"}
      subtitle={view?.protection}
      topic={hurts ? "damage-reduction" : "healing"}
      ready={view}
      error={error}
      onClose={onClose}
    >
      {view && damage && healing && (
        <>
          <Pools pools={view.pools} side={view.side} />
          <Segmented label="Damage or healing" value={kind} options={KINDS} onChange={setKind} />
          {hurts ? (
            <SelectField
              label="Damage type"
              hideLabel
              value={damage.type}
              options={view.damage_types}
              onChange={setType}
            />
          ) : (
            <Checkbox
              label="Magical: any excess goes to reserve"
              checked={healing.magical}
              onChange={setMagical}
            />
          )}
          <AmountPad
            keys
            confirm={hurts ? "Deal damage" : "Heal"}
            onPick={(amount) => finish({ ...(hurts ? damage : healing), amount })}
          />
        </>
      )}
    </ActionSheet>
  );
}
