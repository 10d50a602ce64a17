import { Checkbox, Chip, List, Row, Stepper, switched } from "../../ui/index.js";

const SIDES = [
  { side: "party", label: "Whole party" },
  { side: "foes", label: "All foes" },
];

/** @param {Py.TargetRow} target */
const look = ({ side }) =>
  side === "party"
    ? /** @type {const} */ ({ icon: "person", tone: "party" })
    : /** @type {const} */ ({ icon: "skull", tone: "foe" });

/** One tap picks a target. @param {{targets: Py.TargetRow[], onPick: (id: string) => void}} props */
export function OneTarget({ targets, onPick }) {
  if (!targets.length) return <p class="muted">There is nobody here to do that to.</p>;
  return (
    <List label="Targets">
      {targets.map((target) => (
        <Row
          key={target.id}
          {...look(target)}
          title={target.name}
          value={target.detail}
          onClick={() => onPick(target.id)}
        />
      ))}
    </List>
  );
}

/** @typedef {{targets: Py.TargetRow[], chosen: string[], onChange: (ids: string[]) => void}} ManyProps */

/** @param {ManyProps} props */
export function ManyTargets({ targets, chosen, onChange }) {
  return (
    <>
      <div class="cluster">
        {SIDES.map(({ side, label }) => {
          const ids = targets.filter((target) => target.side === side).map(({ id }) => id);
          const others = chosen.filter((id) => !ids.includes(id));
          return (
            ids.length > 1 && (
              <Chip
                key={side}
                on={ids.every((id) => chosen.includes(id))}
                onChange={(on) => onChange(on ? [...others, ...ids] : others)}
              >
                {label}
              </Chip>
            )
          );
        })}
      </div>
      <List label="Targets" class="ticked-targets">
        {targets.map(({ id, name, detail }) => (
          <li key={id} class="row">
            <Checkbox
              label={<bdi>{name}</bdi>}
              hint={detail}
              checked={chosen.includes(id)}
              onChange={(on) => onChange(switched(chosen, id, on))}
            />
          </li>
        ))}
      </List>
    </>
  );
}

/** Shares out rays or missiles: `chosen` holds a target once for each. @param {ManyProps & {shots: number}} props */
export function SplitShots({ targets, chosen, shots, onChange }) {
  return (
    <List label="Targets">
      {targets.map((target) => {
        const others = chosen.filter((id) => id !== target.id);
        return (
          <Row
            key={target.id}
            title={target.name}
            detail={target.detail}
            actions={
              <Stepper
                label={`shots at ${target.name}`}
                value={chosen.length - others.length}
                min={0}
                max={shots - others.length}
                onChange={(count) => onChange([...others, ...Array(count).fill(target.id)])}
              />
            }
          />
        );
      })}
    </List>
  );
}
