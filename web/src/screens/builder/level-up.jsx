import { useState } from "preact/hooks";
import {
  Button,
  Callout,
  Chip,
  Group,
  Loading,
  Segmented,
  Sheet,
  useFinish,
  useView,
} from "../../ui/index.js";
import { EditSheet } from "../actions/revise.jsx";
import { runner } from "../camp/play.jsx";
import { useDraft } from "../editor/draft.js";
import { capital, Menu, options } from "../editor/fields.jsx";
import { allButName } from "./change.js";
import { Picks } from "./picks.jsx";
import { Ranks } from "./skills.jsx";
import "./builder.css";

/** @typedef {{fight: string, who: string, run: Run, onClose: () => void}} LevelProps */

/** @param {LevelProps & {start: Py.Sheet, onClass: (calling: string) => void}} props */
function NewLevel({ fight, who, run, onClose, start, onClass }) {
  const { sheet, edit, settled, forget } = useDraft(start);
  const { view, error } = useView("builder.level_view", { fight, who, sheet });
  const build = { sheet, edit };

  function close() {
    forget();
    onClose();
  }

  const finish = useFinish({ run, onClose: close });
  const footer = (
    <Button
      kind="primary"
      icon="up"
      disabled={!view}
      onClick={async () => view && finish({ ...view.command, sheet: await settled() })}
    >
      Take the level
    </Button>
  );
  return (
    <Sheet tall title="Level up" subtitle={view?.title} footer={footer} onClose={close}>
      {view ? (
        <>
          <div class="builder-classes">
            {view.classes.map((calling) => (
              <Chip key={calling} on={calling === view.calling} onChange={() => onClass(calling)}>
                {capital(calling)}
              </Chip>
            ))}
            <Menu label="Another class…" items={options(view.other_classes)} onPick={onClass} />
          </div>
          {view.warnings.length > 0 && <Callout tone="warn">{view.warnings.join(" ")}</Callout>}
          {view.picks.length > 0 && (
            <Group title="Choices that are due">
              <Picks {...build} picks={view.picks} />
            </Group>
          )}
          <Group title={`Hit die, d${view.die.sides}`}>
            <div class="builder-die" style={{ "--columns": view.die.sides > 6 ? view.die.sides / 2 : 6 }}>
              <Segmented
                label="Hit die"
                value={view.die.rolled || view.die.usual}
                options={Array.from({ length: view.die.sides }, (_, at) => ({
                  value: at + 1,
                  label: at + 1,
                }))}
                onChange={(roll) =>
                  edit(
                    "builder.set_roll",
                    { level: sheet.build?.levels.length ?? 0, roll },
                    allButName(sheet),
                  )
                }
              />
            </div>
          </Group>
          <Group title="What changes">
            <dl class="builder-changes card" aria-label="What changes">
              {view.changes.map(({ what, how }) => (
                <div key={what}>
                  <dt>
                    <bdi>{what}</bdi>
                  </dt>{" "}
                  <dd>{how}</dd>
                </div>
              ))}
            </dl>
          </Group>
          <details>
            <summary>Spend the skill ranks otherwise</summary>
            <div class="stack">
              <Ranks {...build} skills={view.skills} />
            </div>
          </details>
        </>
      ) : (
        <Loading error={error} />
      )}
    </Sheet>
  );
}

/** @param {LevelProps} props */
function Unbuilt(props) {
  const [editing, setEditing] = useState(false);
  if (editing) return <EditSheet {...props} />;
  const footer = (
    <Button kind="primary" icon="edit" onClick={() => setEditing(true)}>
      Edit the sheet
    </Button>
  );
  return (
    <Sheet title="Level up" footer={footer} onClose={props.onClose}>
      <p>
        This one was not built from a class, so its new numbers are typed in. Reserve follows its hit points.
      </p>
    </Sheet>
  );
}

/**
 * Gives a combatant one more level, as one step that can be undone.
 * @param {Omit<LevelProps, "run"> & {run?: Run}} props
 */
export function LevelUpSheet({ fight, who, run = runner(fight), onClose }) {
  const [calling, setCalling] = useState("");
  const { view, error } = useView("builder.next_level", { fight, who, calling });
  const props = { fight, who, run, onClose };
  if (!view)
    return (
      error && (
        <Sheet title="Level up" onClose={onClose}>
          <Loading error={error} />
        </Sheet>
      )
    );
  if (!view.build) return <Unbuilt {...props} />;
  return <NewLevel key={JSON.stringify(view)} {...props} start={view} onClass={setCalling} />;
}
