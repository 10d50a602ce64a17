import { useState } from "preact/hooks";
import { RangedField } from "../../ui/checked.jsx";
import { act, Callout, Chip, dotted, Group, Icon, List, Row } from "../../ui/index.js";
import { AttackLine } from "../library/block.jsx";
import { bind, Menu, options } from "./fields.jsx";
import { WeaponSheet } from "./weapon.jsx";

const KINDS = { manufactured: "", natural: "natural weapon", special: "special mode" };

/** @param {Py.EditorLoadoutChoice[]} loadouts */
const byPlace = (loadouts) => loadouts.map(({ label }, place) => ({ value: `${place}`, label }));

/** @param {Pick<import("./fields.jsx").PageProps, "edit"> & {view: Py.EditorPage}} props */
function UsualLoadout({ view, edit }) {
  const { free, problems, grips, additions, others } = view.loadout;
  /** @param {Py.EditorLoadoutChoice} choice */
  const choose = (choice, keep_old = false) =>
    edit("editor.use_loadout", { loadout: choice.loadout, keep_old }, ["loadouts"]);
  return (
    <Group
      title="Starts a fight with"
      hint={`${view.loadout.label}: ${free}. The first weapon is the primary one.`}
    >
      <div class="cluster">
        {grips.map((grip, index) => (
          <Chip key={index} icon="close" aria-label={`Put away ${grip.label}`} onClick={() => choose(grip)}>
            {grip.label}
          </Chip>
        ))}
      </div>
      <div class="across halves editor-fields">
        <Menu label="Use a mode…" items={byPlace(additions)} onPick={(place) => choose(additions[+place])} />
        <Menu label="Switch to…" items={byPlace(others)} onPick={(place) => choose(others[+place], true)} />
      </div>
      {problems.length > 0 && <Callout tone="warn">{problems.join(" ")}</Callout>}
      <div class="editor-routine">
        {view.block.routines[0].attacks.map((row, index) => (
          <AttackLine key={index} row={row} />
        ))}
      </div>
    </Group>
  );
}

/** @param {import("./fields.jsx").PageProps} props */
export function Attacks(props) {
  const { sheet, set, edit, view, choices } = props;
  const [open, setOpen] = useState(/** @type {{index: number, start: Py.Weapon} | null} */ (null));
  const { number } = bind(sheet, set);

  /** @param {string} name a core weapon's, or none for a custom one */
  async function add(name) {
    const start = await act("editor.new_weapon", { sheet, name });
    const index = sheet.weapons.length;
    if (start && (await edit("editor.put_weapon", { index, part: start }, ["weapons"])))
      setOpen({ index, start });
  }

  /** @param {Py.Weapon} weapon @param {Py.EditorWeapon | undefined} row */
  const detail = (weapon, row) =>
    dotted(
      row?.name === weapon.name && `${row?.attack.text} for ${row?.damage?.text ?? "no damage"}`,
      KINDS[weapon.kind],
      row?.remarks,
    );

  return (
    <>
      <Group title="Weapons">
        <List label="Weapons">
          {sheet.weapons.map((weapon, index) => (
            <Row
              key={index}
              title={weapon.count > 1 ? `${weapon.count} × ${weapon.name}` : weapon.name}
              detail={detail(weapon, view?.weapons[index])}
              value={<Icon name="edit" />}
              onClick={() => setOpen({ index, start: weapon })}
            />
          ))}
        </List>
        <div class="across halves editor-fields">
          {Object.entries(choices.weapons).map(([kind, names]) => (
            <Menu key={kind} label={`Add ${kind}…`} items={options(names)} onPick={add} />
          ))}
          <Chip icon="plus" onClick={() => add("")}>
            Custom weapon
          </Chip>
        </div>
      </Group>
      <RangedField
        of="Sheet.modes"
        label="Combat modes"
        hint="One for each hand. None with Int 2 or less, or with no hands."
        {...number("modes")}
      />
      {view && <UsualLoadout view={view} edit={edit} />}
      {open && <WeaponSheet {...props} {...open} onClose={() => setOpen(null)} />}
    </>
  );
}
