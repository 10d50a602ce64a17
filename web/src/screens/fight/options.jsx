import { Button, Group, Segmented, SelectField, Stepper, useFinish, useView } from "../../ui/index.js";
import { CommandChips } from "../actions/chips.jsx";
import { ActionSheet } from "../actions/frame.jsx";

const MISS_CHANCES = [0, 20, 50].map((value) => ({
  value,
  label: value ? `${value}% miss` : "In plain sight",
}));

/** @param {{title: string, chips: Py.CommandChip[], run: Run}} props */
function ChipGroup({ title, chips, run }) {
  if (!chips.length) return null;
  return (
    <Group title={title}>
      <div class="cluster">
        <CommandChips chips={chips} run={run} />
      </div>
    </Group>
  );
}

/** @param {{view: Py.AttackOptions, run: Run}} props */
function Situation({ view, run }) {
  const { concealment, increments, bonus } = view.situate.situation;
  /** @param {Partial<Py.Situation>} change */
  const set = (change) => run({ ...view.situate, situation: { ...view.situate.situation, ...change } });
  return (
    <Group title="Against this target">
      <div class="cluster">
        <CommandChips chips={view.switches} run={run} />
      </div>
      <Segmented
        label="Concealment"
        value={concealment}
        options={MISS_CHANCES}
        onChange={(value) => set({ concealment: value })}
      />
      {view.ranged && (
        <div class="spread">
          <span>Range increments past the first{view.range > 0 && ` (${view.range} ft each)`}</span>
          <Stepper
            label="range"
            min={0}
            value={increments}
            onChange={(value) => set({ increments: value })}
          />
        </div>
      )}
      <div class="spread">
        <span>Any other attack modifier</span>
        <Stepper label="modifier" bonus value={bonus} onChange={(value) => set({ bonus: value })} />
      </div>
    </Group>
  );
}

/** @param {{view: Py.AttackOptions, run: Run}} props */
function Targets({ view, run }) {
  /** @type {(Partial<Py.SwingRow> & {target: string})[]} */
  const rows = view.rows.length ? view.rows : [{ target: view.target }];
  return (
    <Group title={view.rows.length ? "A target for each attack" : "Target"}>
      <div class="grid">
        {rows.map(
          ({ name, bonus, target, state }, row) =>
            state !== "done" && (
              <SelectField
                key={row}
                label={name ? `${row + 1}. ${name} ${bonus}` : "Target"}
                hideLabel={!name}
                value={target}
                options={view.targets}
                onChange={(chosen) => run({ do: "Retarget", target: chosen, row })}
              />
            ),
        )}
      </div>
    </Group>
  );
}

/**
 * All that can be declared before an attack's die, beyond the chips beside the grid.
 * @param {{fight: string, run: Run, open: import("./sheets.jsx").Open, onClose: () => void}} props
 */
export default function AttackOptions({ fight, run, open, onClose }) {
  const { view, error } = useView("fight.attack_options", { fight });
  const finish = useFinish({ run, onClose });
  const odds = () => view && open("odds", { who: view.situate.who, target: view.target });
  const footer = (
    <>
      <Button icon="chart" disabled={!view} onClick={odds}>
        Odds
      </Button>
      <Button kind="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <ActionSheet
      title={view?.title ?? "Attack"}
      topic="situations"
      ready={view}
      error={error}
      footer={footer}
      onClose={onClose}
    >
      {view && (
        <>
          <ChipGroup title="Aid: +2 for a reaction" chips={view.aid} run={finish} />
          <Situation view={view} run={run} />
          <ChipGroup title="Way of fighting" chips={view.toggles} run={run} />
          <ChipGroup title="A single attack with" chips={view.weapons} run={finish} />
          <ChipGroup title="In place of this swing" chips={view.maneuvers} run={finish} />
          <Targets view={view} run={run} />
          <ChipGroup title="Guard, hit or miss" chips={view.guard} run={finish} />
        </>
      )}
    </ActionSheet>
  );
}
