import { useState } from "preact/hooks";
import { Badge, Sheet } from "../../ui/index.js";
import { OneTarget } from "./targets.jsx";

/**
 * Ready-made commands as a grid of buttons. One with `targets` asks for its target first.
 * @param {{choices: Py.ActionChoice[], run: (command: Py.Chosen) => unknown}} props
 */
export function Choices({ choices, run }) {
  const [aiming, setAiming] = useState(/** @type {Py.ActionChoice | null} */ (null));
  return (
    <div class="choices">
      {choices.map((choice) => (
        <button
          key={choice.label}
          type="button"
          class="choice"
          onClick={() => (choice.targets ? setAiming(choice) : run(choice.command))}
        >
          <bdi class="row-title">{choice.label}</bdi> <span class="row-detail">{choice.detail}</span>{" "}
          {choice.provokes != null && (
            <Badge tone={choice.provokes ? "warn" : undefined} icon={choice.provokes ? "warning" : undefined}>
              {choice.provokes ? "Provokes" : "Does not provoke"}
            </Badge>
          )}
        </button>
      ))}
      {aiming?.targets && (
        <Sheet title={aiming.label} subtitle={aiming.detail} onClose={() => setAiming(null)}>
          <OneTarget
            targets={aiming.targets}
            onPick={(target) => "target" in aiming.command && run({ ...aiming.command, target })}
          />
        </Sheet>
      )}
    </div>
  );
}
