import { useState } from "preact/hooks";
import {
  act,
  Button,
  Card,
  dotted,
  download,
  Empty,
  IconButton,
  Screen,
  Sheet,
  TextArea,
  toast,
  useView,
  when,
} from "../../ui/index.js";
import { deleteFight, Fights } from "../campaign/fights.jsx";
import { Unavailable } from "../damaged/unavailable.jsx";

const PAGE = 20;

async function exportJournal() {
  const file = await act("journal.export", { minutes_east: -new Date().getTimezoneOffset() });
  if (file) download(file.name, file.text, "text/markdown");
}

/** @param {string} id */
async function deleteNote(id) {
  const note = await act("journal.delete", { note: id });
  if (note)
    toast("Note deleted.", { action: { label: "Undo", run: () => act("journal.put_back", { note }) } });
}

/** Saved at every key, so that nothing typed is lost. @param {{note: {id: string, text: string}, onClose: () => void}} props */
function NoteSheet({ note, onClose }) {
  const [text, setText] = useState(note.text);
  const [saved] = useState({ id: Promise.resolve(note.id) });
  /** A new note gets its id from its first save, so each save waits for the last. @param {string} typed */
  function type(typed) {
    setText(typed);
    if (typed.trim())
      saved.id = saved.id.then(async (id) => (await act("journal.write", { text: typed, note: id })) ?? id);
  }
  async function close() {
    onClose();
    const id = await saved.id;
    if (id && !text.trim()) await deleteNote(id);
  }
  const footer = (
    <Button kind="primary" onClick={close}>
      Done
    </Button>
  );
  return (
    <Sheet title="Note" footer={footer} onClose={close}>
      <TextArea
        label="Your note"
        hideLabel
        autofocus
        rows={8}
        maxLength={50_000}
        value={text}
        onChange={type}
      />
    </Sheet>
  );
}

/** @param {{entry: Py.JournalEntry, onEdit: () => void}} props */
function Entry({ entry: { kind, id, title, made, clock, lines, text }, onEdit }) {
  const isNote = kind === "note";
  return (
    <Card>
      <div class="spread">
        <div class="grow">
          <h2>
            {kind !== "fight" ? (
              title
            ) : (
              <a href={`#/fight/${id}`}>
                <bdi>{title}</bdi>
              </a>
            )}
          </h2>
          <p class="muted small">{dotted(made > 0 && when(made), clock)}</p>
        </div>
        {isNote && <IconButton icon="edit" label="Edit the note" onClick={onEdit} />}
        {kind !== "gains" && (
          <IconButton
            icon="trash"
            class="muted"
            label={isNote ? "Delete the note" : `Delete ${title}`}
            onClick={() =>
              isNote ? deleteNote(id) : deleteFight({ id, name: title, kind: "own", ended: true })
            }
          />
        )}
      </div>
      {lines.map((line, place) => (
        <p key={place} dir="auto" class="small">
          {line}
        </p>
      ))}
      {text && (
        <p dir="auto" class="prewrap">
          {text}
        </p>
      )}
    </Card>
  );
}

export default function JournalScreen() {
  const [most, setMost] = useState(PAGE);
  const { view, error } = useView("journal.view", { most });
  const [note, setNote] = useState(/** @type {{id: string, text: string} | null} */ (null));
  const dock = view && (
    <>
      <Button icon="download" disabled={!view.entries.length} onClick={exportJournal}>
        Export
      </Button>
      <Button kind="primary" icon="edit" onClick={() => setNote({ id: "", text: "" })}>
        Write a note
      </Button>
    </>
  );
  return (
    <Screen title="Journal" back="#/campaign" dock={dock}>
      {(!view || error) && <Unavailable error={error} />}
      {view?.entries.length === 0 && (
        <Empty icon="book" title="Nothing yet">
          Each fight is written here when it ends, with its experience and loot.
        </Empty>
      )}
      {view?.entries.map((entry) => (
        <Entry key={entry.id} entry={entry} onEdit={() => setNote(entry)} />
      ))}
      {view && <Fights title="Samples and copies" fights={view.others} />}
      {!!view?.more && <Button onClick={() => setMost(most * 2)}>Show earlier</Button>}
      {note && <NoteSheet note={note} onClose={() => setNote(null)} />}
    </Screen>
  );
}
