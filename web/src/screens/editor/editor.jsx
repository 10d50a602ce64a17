import { useState } from "preact/hooks";
import { act, ask, Button, Callout, Loading, Segmented, Sheet, useView, useWide } from "../../ui/index.js";
import { ClassPage } from "../builder/class.jsx";
import { MagicGear } from "../builder/gear.jsx";
import { SkillsPage } from "../builder/skills.jsx";
import { Start } from "../builder/start.jsx";
import { Block, Tiles } from "../library/block.jsx";
import { Attacks } from "./attacks.jsx";
import { Basics } from "./basics.jsx";
import { Defenses } from "./defenses.jsx";
import { useDraft } from "./draft.js";
import { Extras } from "./extras.jsx";
import { Feats } from "./feats.jsx";
import { Spells } from "./spells.jsx";
import "./editor.css";

const SHEET_PAGES = { Basics, Attacks, Defenses, Feats, Spells, More: Extras };
const BUILD_PAGES = { Class: ClassPage, Skills: SkillsPage, "Magic gear": MagicGear };
const PAGES = { ...BUILD_PAGES, ...SHEET_PAGES };

/** @param {object} pages */
const tabs = (pages) => Object.keys(pages).map((name) => ({ value: name, label: name }));

/**
 * Edits any sheet. Fields that it has no control for are carried through untouched.
 * @param {{sheet: Py.Sheet, fight?: string, onSave: (sheet: Py.Sheet) => unknown, onClose: () => void}} props
 *   The editor closes once `onSave` gives something truthy.
 */
export function SheetEditor({ sheet: original, fight, onSave, onClose }) {
  const draft = useDraft(original);
  const built = !!draft.sheet.build;
  const [chosen, setTab] = useState("Class");
  const tab = built || chosen in SHEET_PAGES ? chosen : "Basics";
  const [previewing, setPreviewing] = useState(false);
  const [saving, setSaving] = useState(false);
  const wide = useWide();
  const { view: choices, error: failure } = useView("editor.choices");
  const { view, error } = useView("editor.view", { sheet: draft.sheet, fight });

  async function close() {
    const question = { title: "Discard your changes?", confirm: "Discard", danger: true };
    if (draft.changed && !(await ask(question))) return;
    draft.forget();
    onClose();
  }

  async function save() {
    setSaving(true);
    const sheet = await act("editor.finish", { sheet: await draft.settled() });
    if (!sheet || !(await onSave(sheet))) return setSaving(false);
    draft.forget();
    onClose();
  }

  const footer = (
    <>
      {!wide && (
        <Button icon="eye" disabled={!view} onClick={() => setPreviewing(true)}>
          Stat block
        </Button>
      )}
      <Button kind="primary" icon="check" disabled={saving} onClick={save}>
        Save
      </Button>
    </>
  );
  const Page = PAGES[/** @type {keyof typeof PAGES} */ (tab)];
  return (
    <>
      <Sheet
        tall
        wide
        class="editor"
        title={draft.sheet.name || "New creature"}
        footer={footer}
        onClose={close}
      >
        <div class="editor-main">
          <div class="editor-top pinned">
            {!wide && view && <Tiles numbers={view.headline} />}
            {built && (
              <Segmented
                label="Part of the build"
                value={tab}
                options={tabs(BUILD_PAGES)}
                onChange={setTab}
              />
            )}
            <Segmented label="Part of the sheet" value={tab} options={tabs(SHEET_PAGES)} onChange={setTab} />
            {error && <Callout tone="bad">{error.message}</Callout>}
          </div>
          <div class="pane editor-page" key={tab}>
            {draft.restored && (
              <Callout>
                Your unsaved changes are back.{" "}
                <Button kind="quiet" onClick={draft.startOver}>
                  Start over
                </Button>
              </Callout>
            )}
            {choices && (view || error) ? (
              <>
                {tab === "Basics" && !built && !original.name && (
                  <Start {...draft} title="Build it from a class" onStart={() => setTab("Class")} />
                )}
                <Page sheet={draft.sheet} set={draft.set} edit={draft.edit} {...{ view, choices, fight }} />
                {tab === "More" && !built && <MagicGear {...draft} />}
              </>
            ) : (
              <Loading error={failure} />
            )}
          </div>
        </div>
        {wide && <div class="pane editor-side">{view && <Block block={view.block} />}</div>}
      </Sheet>
      {previewing && view && (
        <Sheet tall title="Stat block" onClose={() => setPreviewing(false)}>
          <Block block={view.block} />
        </Sheet>
      )}
    </>
  );
}
