import { useState } from "preact/hooks";
import { Button, Callout, Empty, Group, IconButton, List, Row, useFinish, useView } from "../../ui/index.js";
import { AimSheet } from "./aim.jsx";
import { ActionSheet } from "./frame.jsx";
import { LearnSheet } from "./learn.jsx";

/** Spells, abilities and items. @param {import("./frame.jsx").ActionProps} props */
export default function CastSheet({ fight, who, run, onClose, card }) {
  const { view, error } = useView("creature.powers", { fight, who });
  const finish = useFinish({ run, onClose });
  const [aiming, setAiming] = useState(/** @type {Py.PowerOffer | null} */ (null));
  const [learning, setLearning] = useState(false);

  /** @param {string} title @param {Py.PowerOffer[]} powers */
  const list = (title, powers) =>
    powers.length > 0 && (
      <Group title={title}>
        <List label={title} class="powers">
          {powers.map((power, index) => (
            <Row
              key={index}
              title={power.title}
              detail={power.detail}
              value={
                <>
                  <b>{power.price}</b>
                  {power.after.map((line) => (
                    <small key={line}> {line}</small>
                  ))}
                </>
              }
              onClick={() => (power.at_once ? finish(power.command) : setAiming(power))}
              actions={
                power.at_once && (
                  <IconButton
                    icon="settings"
                    label={`Options for ${power.title}`}
                    onClick={() => setAiming(power)}
                  />
                )
              }
            >
              {power.about && <small class="row-about"> {power.about}</small>}
              {power.warnings.map((warning) => (
                <small key={warning} class="warn">
                  {" "}
                  {warning}
                </small>
              ))}
            </Row>
          ))}
        </List>
      </Group>
    );

  const abilities = view && list("Abilities and items", view.abilities);

  return (
    <ActionSheet
      title={view ? `${view.name} casts` : "Cast"}
      subtitle={view?.standing}
      topic="spells"
      ready={view}
      error={error}
      onClose={onClose}
      footer={
        <Button icon="plus" onClick={() => setLearning(true)}>
          Learn a spell
        </Button>
      }
    >
      {view?.abilities_first && abilities}
      {view?.timing && <Callout tone={view.warns ? "warn" : "magic"}>{view.timing}</Callout>}
      {view && list("Spells", view.spells)}
      {!view?.abilities_first && abilities}
      {view && !view.spells.length && !view.abilities.length && (
        <Empty icon="spell" title="No spells yet">
          Anyone can cast. Learn a spell, and it stays on the sheet.
        </Empty>
      )}
      {aiming && (
        <AimSheet fight={fight} card={card} chosen={aiming} run={finish} onClose={() => setAiming(null)} />
      )}
      {learning && <LearnSheet fight={fight} who={who} run={run} onClose={() => setLearning(false)} />}
    </ActionSheet>
  );
}
