// The steps of an import, for whichever frame shows them: a sheet or a whole screen.

import { useState } from "preact/hooks";
import {
  Badge,
  Button,
  Callout,
  counted,
  FileButton,
  IconButton,
  List,
  Row,
  SearchField,
  TextArea,
  toast,
} from "../../ui/index.js";
import { Comparison } from "./comparison.jsx";
import { useImport } from "./session.js";
import "./import.css";

/** @typedef {{title: string, subtitle?: string, body: Children, buttons: Children}} Step */

const PAGE = 50;
const PROBLEMS_IN_VIEW = 3;

/**
 * @param {import("./session.js").OnAdd} onAdd
 * @param {(added: number) => void} onDone
 * @returns {Step}
 */
export function useImportStep(onAdd, onDone) {
  const { creatures, problems, progress, read, show, add, cancel, reset } = useImport();
  const [text, setText] = useState("");
  const [opened, setOpened] = useState(/** @type {number | null} */ (null));
  const [leftOut, setLeftOut] = useState(/** @type {number[]} */ ([]));

  /** @param {string | File[]} source */
  function start(source) {
    setOpened(null);
    setLeftOut([]);
    read(source);
  }

  /** @param {Py.ImportRow[]} chosen */
  async function finish(chosen) {
    const added = await add(chosen, onAdd);
    if (added === chosen.length) onDone(added);
    else if (added) toast(`Stopped after adding ${counted(added, "creature")}.`);
  }

  if (progress) {
    return {
      title: "Import",
      body: <Meter {...progress} />,
      buttons: (
        <Button wide onClick={cancel}>
          Cancel
        </Button>
      ),
    };
  }
  if (!creatures.length) {
    return {
      title: "Import",
      subtitle: "Pathfinder 1st edition and 3.5",
      body: <Source text={text} onText={setText} problems={problems} />,
      buttons: (
        <>
          <FileButton multiple onFiles={start}>
            Choose files
          </FileButton>
          <Button kind="primary" class="grow" disabled={!text.trim()} onClick={() => start(text)}>
            Convert
          </Button>
        </>
      ),
    };
  }
  const alone = creatures.length === 1;
  const shown = alone ? creatures[0] : creatures.find(({ index }) => index === opened);
  const chosen = alone ? creatures : creatures.filter(({ index }) => !leftOut.includes(index));
  return {
    title: shown?.name ?? counted(creatures.length, "creature"),
    subtitle: shown?.headline ?? "Tap one to compare its numbers",
    body: (
      <div class="stack">
        {(alone || !shown) && <Problems problems={problems} />}
        {shown && <Comparison key={shown.index} index={shown.index} show={show} />}
        <div hidden={!!shown}>
          {!alone && (
            <Roll creatures={creatures} leftOut={leftOut} onLeftOut={setLeftOut} onOpen={setOpened} />
          )}
        </div>
      </div>
    ),
    buttons:
      shown && !alone ? (
        <Button wide icon="back" onClick={() => setOpened(null)}>
          All creatures
        </Button>
      ) : (
        <>
          <Button onClick={reset}>Start over</Button>
          <Button kind="primary" class="grow" disabled={!chosen.length} onClick={() => finish(chosen)}>
            {alone ? "Add" : `Add ${counted(chosen.length, "creature")}`}
          </Button>
        </>
      ),
  };
}

/** @param {{text: string, onText: (text: string) => void, problems: string[]}} props */
function Source({ text, onText, problems }) {
  return (
    <div class="stack import-source">
      <Problems problems={problems} />
      <TextArea
        label="Stat block"
        placeholder="Paste one stat block, or many"
        value={text}
        onChange={onText}
      />
      <p class="muted small">
        Paste text from a web page, a PDF, Hero Lab or PCGen. Or choose a file: text, a Hero Lab portfolio, a
        Combat Manager bestiary or a Riposte export. You see what changes before anything is added.
      </p>
    </div>
  );
}

/** @param {import("./session.js").Progress} props */
function Meter({ label, done, total }) {
  return (
    <div class="import-meter">
      <span>
        {total > 1 ? `${label}: ${done.toLocaleString("en")} of ${total.toLocaleString("en")}` : label}
      </span>
      <progress key={total > 1} aria-label={label} {...(total > 1 && { value: done, max: total })} />
    </div>
  );
}

/** @param {{problems: string[]}} props */
function Problems({ problems }) {
  if (!problems.length) return null;
  const lines = problems.map((problem, position) => <p key={position}>{problem}</p>);
  return (
    <div role="alert" class="import-problems">
      <Callout tone="bad">
        {lines.slice(0, PROBLEMS_IN_VIEW)}
        {lines.length > PROBLEMS_IN_VIEW && (
          <details>
            <summary>{lines.length - PROBLEMS_IN_VIEW} more</summary>
            {lines.slice(PROBLEMS_IN_VIEW)}
          </details>
        )}
      </Callout>
    </div>
  );
}

/**
 * @param {{creatures: Py.ImportRow[], leftOut: number[], onLeftOut: (indexes: number[]) => void,
 *   onOpen: (index: number) => void}} props
 */
function Roll({ creatures, leftOut, onLeftOut, onOpen }) {
  const [search, setSearch] = useState("");
  const [most, setMost] = useState(PAGE);
  const found = creatures.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()));
  return (
    <div class="stack">
      {creatures.length > 10 && <SearchField label="Find by name" value={search} onChange={setSearch} />}
      <Button
        kind="quiet"
        class="start"
        onClick={() => onLeftOut(leftOut.length ? [] : creatures.map(({ index }) => index))}
      >
        {leftOut.length ? "Include all" : "Leave all out"}
      </Button>
      {!found.length && <p class="muted">No creature has that name. Try fewer letters.</p>}
      <List label="Creatures read">
        {found.slice(0, most).map(({ index, name, headline, guesses }) => {
          const out = leftOut.includes(index);
          return (
            <Row
              key={index}
              title={out ? <s>{name}</s> : name}
              detail={out ? "Left out" : headline}
              value={
                !out && guesses > 0 ? <Badge tone="warn">{counted(guesses, "guess", "guesses")}</Badge> : null
              }
              onClick={() => onOpen(index)}
              actions={
                <IconButton
                  icon={out ? "plus" : "close"}
                  label={`${out ? "Include" : "Leave out"} ${name}`}
                  onClick={() =>
                    onLeftOut(out ? leftOut.filter((each) => each !== index) : [...leftOut, index])
                  }
                />
              }
            />
          );
        })}
      </List>
      {found.length > most && <Button onClick={() => setMost(most + PAGE)}>Show more</Button>}
    </div>
  );
}
