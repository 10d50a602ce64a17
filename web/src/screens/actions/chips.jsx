import { Chip } from "../../ui/index.js";

/**
 * Chips that each run a ready-made command.
 * @param {{chips: Py.CommandChip[], run: Run}} props
 */
export function CommandChips({ chips, run }) {
  return chips.map(({ label, on, hint, command }) => (
    <Chip key={label} on={on ?? undefined} onChange={() => run(command)}>
      <bdi>{label}</bdi>
      {hint && <small class="chip-hint"> {hint}</small>}
    </Chip>
  ));
}

/** The same as a named group, or nothing if there are none. @param {{label: string, switches: Py.CommandChip[], run: Run}} props */
export function Switches({ label, switches, run }) {
  if (!switches.length) return null;
  return (
    <fieldset class="cluster" aria-label={label}>
      <CommandChips chips={switches} run={run} />
    </fieldset>
  );
}
