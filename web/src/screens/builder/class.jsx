import { useState } from "preact/hooks";
import {
  Button,
  Callout,
  Group,
  Loading,
  NumberField,
  SelectField,
  Stepper,
  TextField,
  useView,
} from "../../ui/index.js";
import { capital, Menu, options } from "../editor/fields.jsx";
import { allButName, everything } from "./change.js";
import { Picks } from "./picks.jsx";
import { Start } from "./start.jsx";
import "./builder.css";

/** What is typed stays on show while Python catches up. @param {import("./change.js").BuildProps & {row: Py.BuildScore}} props */
function Score({ sheet, edit, row: { score, hint } }) {
  const [typed, setTyped] = useState(/** @type {{value: number | null} | null} */ (null));
  const [sent, setSent] = useState(/** @type {Promise<unknown>} */ (Promise.resolve()));
  return (
    <div onFocusOut={() => sent.then(() => setTyped((now) => (now === typed ? null : now)))}>
      <NumberField
        label={capital(score)}
        hint={hint}
        value={typed ? typed.value : sheet.scores[score]}
        onChange={(value) => {
          setTyped({ value });
          if (value) setSent(edit("builder.set_score", { score, value }, allButName(sheet)));
        }}
      />
    </div>
  );
}

/** @param {import("./change.js").BuildProps & {dice: Py.HitDie[]}} props */
function HitDice({ sheet, edit, dice }) {
  return (
    <details>
      <summary>Hit dice as rolled</summary>
      <div class="across halves editor-fields">
        {dice.map(({ title, sides, usual, rolled }, at) => (
          <SelectField
            key={title}
            label={title}
            value={rolled}
            options={Array.from({ length: sides + 1 }, (_, value) => ({
              value,
              label: value ? `${value}` : `Usual (${usual})`,
            }))}
            onChange={(roll) => edit("builder.set_roll", { level: at + 1, roll }, allButName(sheet))}
          />
        ))}
      </div>
    </details>
  );
}

/** Race, classes, scores and picks. @param {import("../editor/fields.jsx").PageProps} props */
export function ClassPage({ sheet, set, edit }) {
  const { view, error } = useView("builder.view", { sheet });
  const build = { sheet, edit };
  if (!view) return <Loading error={error} />;

  /** @param {string} calling @param {number} by */
  const addLevels = (calling, by) => edit("builder.add_levels", { calling, by }, everything(sheet));

  return (
    <>
      <div class="across halves editor-fields">
        <TextField label="Name" maxLength={200} value={sheet.name} onChange={(name) => set({ name })} />
        <SelectField
          label="Race"
          value={sheet.build?.race ?? ""}
          options={options(view.races)}
          onChange={(race) => edit("builder.set_race", { race }, allButName(sheet))}
        />
      </div>
      {view.classes.map(({ calling, level }) => (
        <div key={calling} class="spread">
          <b>{capital(calling)}</b>
          <Stepper
            label={`${calling} level`}
            value={level}
            min={view.classes.length > 1 ? 0 : 1}
            onChange={(next) => addLevels(calling, next - level)}
          />
        </div>
      ))}
      <Menu
        label="Add a class…"
        items={options(view.other_classes)}
        onPick={(calling) => addLevels(calling, 1)}
      />
      {view.warnings.length > 0 && <Callout tone="warn">{view.warnings.join(" ")}</Callout>}
      <Group title="Ability scores" hint="With race and increases, and without magic gear.">
        <div class="across thirds editor-fields">
          {view.scores.map((row) => (
            <Score key={row.score} {...build} row={row} />
          ))}
        </div>
        {view.casting && <p class="muted small">{view.casting}</p>}
      </Group>
      <Group title="Feats and choices">
        <Picks {...build} picks={view.picks} extra />
      </Group>
      {view.companion && <Callout icon="party">{view.companion}</Callout>}
      <HitDice {...build} dice={view.dice} />
      {view.overrides.length > 0 ? (
        <Callout icon="edit">
          <p>Changed by hand, and kept from level to level: {view.overrides.join(", ")}.</p>
          <Button kind="quiet" onClick={() => edit("builder.reset", {}, allButName(sheet))}>
            Go back to the class’s numbers
          </Button>
        </Callout>
      ) : (
        <p class="muted small">To override a number, change it under Basics or Feats.</p>
      )}
      <Start {...build} title="Start again from another class" />
    </>
  );
}
