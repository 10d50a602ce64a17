import { useState } from "preact/hooks";
import { Button, List, Row, Stepper, useFinish, useView } from "../../ui/index.js";
import { ActionSheet } from "./frame.jsx";
import { LoadoutBuilder } from "./loadout-builder.jsx";

/** The usual ways to spend combat modes, each in one tap. @param {import("./frame.jsx").ActionProps} props */
export default function LoadoutSheet({ fight, who, run, onClose, card }) {
  const { view, error } = useView("creature.loadouts", { fight, who, card });
  const finish = useFinish({ run, onClose });
  const [building, setBuilding] = useState(false);
  const extras = view?.extra_attacks;
  return (
    <ActionSheet
      title={view ? `${view.name}: loadout` : "Loadout"}
      subtitle={view?.modes}
      topic="combat-modes"
      ready={view}
      error={error}
      onClose={onClose}
      footer={
        <Button icon="edit" disabled={!view} onClick={() => setBuilding(true)}>
          Build a loadout
        </Button>
      }
    >
      {extras && (
        <div class="spread">
          <span>
            <b>Extra attacks</b> <small class="muted">{extras.detail}</small>
          </span>
          <Stepper
            label="extra attacks"
            value={extras.value}
            min={0}
            max={extras.most}
            onChange={(extra_attacks) => run({ ...view.current, extra_attacks })}
          />
        </div>
      )}
      <List label="Loadouts" class="loadouts">
        {view?.offers.map((offer, index) => (
          <Row
            key={index}
            title={offer.label}
            detail={offer.attacks}
            current={offer.current}
            value={
              <>
                <b>{offer.defense}</b> <small>Defense</small>
              </>
            }
            onClick={() => finish(offer.command)}
          >
            {offer.odds && <small class="muted"> {offer.odds}</small>}
            {offer.problems.length > 0 && <small class="bad"> {offer.problems.join(" ")}</small>}
          </Row>
        ))}
      </List>
      {building && view && (
        <LoadoutBuilder
          fight={fight}
          card={card}
          start={view.start}
          run={finish}
          onClose={() => setBuilding(false)}
        />
      )}
    </ActionSheet>
  );
}
