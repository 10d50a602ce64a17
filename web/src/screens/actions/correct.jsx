import { useState } from "preact/hooks";
import { act, Button, NumberField, SelectField, TextField, useView } from "../../ui/index.js";
import { ActionSheet } from "./frame.jsx";
import { PowerForm } from "./power-form.jsx";

/**
 * An ability's figures beside its text. What is kept goes to every copy of the creature.
 * @param {{fight: string, who: string, ability: string, onClose: () => void}} props
 */
export function CorrectSheet({ fight, who, ability: key, onClose }) {
  const { view, error } = useView("correct.view", { fight, who, ability: key });
  const [changes, setChanges] = useState(/** @type {Partial<Py.Ability>} */ ({}));
  const ability = view && { ...view.ability, ...changes };
  /** @param {Partial<Py.Ability>} more */
  const set = (more) => setChanges({ ...changes, ...more });
  const keep = async () => ability && (await act("correct.keep", { fight, who, ability })) && onClose();
  const footer = (
    <Button kind="primary" onClick={keep}>
      Keep for good
    </Button>
  );
  return (
    <ActionSheet
      tall
      title={view?.title ?? "Ability"}
      ready={view}
      error={error}
      footer={footer}
      onClose={onClose}
    >
      {view && ability && (
        <>
          <p class="small prewrap">{ability.text}</p>
          <div class="form-line">
            <NumberField
              label="Ability DC"
              value={ability.dc || null}
              onChange={(dc) => set({ dc: dc ?? 0 })}
            />
            {view.acts && (
              <>
                <SelectField
                  label="Action"
                  value={ability.action}
                  options={view.actions}
                  onChange={(action) => set({ action })}
                />
                <NumberField
                  label="Daily uses"
                  placeholder="at will"
                  value={ability.uses}
                  onChange={(uses) => set({ uses })}
                />
                <TextField
                  label="Recharge in rounds"
                  autocapitalize="off"
                  value={ability.recharge}
                  onChange={(recharge) => set({ recharge })}
                />
              </>
            )}
          </div>
          {ability.power && (
            <PowerForm
              dcAbove
              value={ability.power}
              onChange={(power) => set({ power: { ...power, remark: "" } })}
            />
          )}
        </>
      )}
    </ActionSheet>
  );
}
