import { useState } from "preact/hooks";
import { toBase64 } from "../../platform/files.js";
import { Button, Card, FileButton, Screen, Section, TextArea, toast } from "../../ui/index.js";
import { Preview } from "./preview.jsx";

// The engine has the same limit, but a far larger file would stall the page before it got there.
const LARGEST_FILE = 100_000_000;

/** "#/open/<format>/…" is a link being followed. Plain "#/open" takes a pasted link or a file. @param {{params: string[]}} props */
export default function OpenScreen({ params }) {
  const [source, setSource] = useState(
    /** @type {import("./preview.jsx").Source | null} */ (params.length ? { link: location.hash } : null),
  );
  const [pasted, setPasted] = useState("");
  const followed = !!source && "link" in source && source.link === location.hash;
  if (source) return <Preview source={source} followed={followed} onAnother={() => setSource(null)} />;

  /** @param {File} file */
  async function read(file) {
    if (file.size > LARGEST_FILE)
      return toast("That file is larger than the 100 MB that Riposte reads.", { error: true });
    await toBase64(file).then(
      (bytes) => setSource({ file: bytes }),
      () => toast("That file could not be read.", { error: true }),
    );
  }
  const paste = () =>
    navigator.clipboard.readText().then(
      (link) => (link.trim() ? setSource({ link }) : toast("Nothing has been copied.", { error: true })),
      () =>
        toast("This browser would not paste. Hold a finger on the box, and choose Paste.", { error: true }),
    );
  const canPaste = !pasted.trim() && !!navigator.clipboard?.readText;
  return (
    <Screen title="Open a link or file" back="#/">
      <p class="muted">You see what it holds before anything changes.</p>
      <Section title="A link">
        <Card>
          <TextArea
            label="Paste a link"
            hint="The whole message will do."
            rows={3}
            autocapitalize="off"
            spellcheck={false}
            value={pasted}
            onChange={setPasted}
          />
          {canPaste ? (
            <Button kind="primary" icon="copy" onClick={paste}>
              Paste
            </Button>
          ) : (
            <Button
              kind="primary"
              icon="link"
              disabled={!pasted.trim()}
              onClick={() => setSource({ link: pasted })}
            >
              Preview
            </Button>
          )}
        </Card>
      </Section>
      <Section title="A file">
        <Card>
          <p>A shared encounter, fight or character, or a whole backup.</p>
          <FileButton onFiles={([file]) => read(file)}>Choose a file</FileButton>
        </Card>
      </Section>
    </Screen>
  );
}
