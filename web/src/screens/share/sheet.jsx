import { useState } from "preact/hooks";
import {
  act,
  Button,
  Callout,
  Checkbox,
  download,
  List,
  Loading,
  Row,
  Segmented,
  Sheet,
  TextField,
  toast,
  useView,
} from "../../ui/index.js";
import "./share.css";
import { FullScreenCode, QrCode } from "./code.jsx";

const ABOUT = {
  fight: "The whole fight, monsters' numbers and all. It opens as a copy.",
  table: "The order and vague health. No monster's numbers are in it, and nothing hidden.",
  encounter: "The creatures, treasure and notes, for another GM or your other device.",
  character: "This character alone, as they stand now. Nothing about monsters is in it.",
};
const AUDIENCES = [
  { value: false, label: "For a GM" },
  { value: true, label: "For players" },
];

/** @param {{kind: "fight" | "encounter" | "character", id: string, who?: string, onClose: () => void}} props */
export default function ShareSheet({ kind, id, who, onClose }) {
  const [forPlayers, setForPlayers] = useState(false);
  const [descriptions, setDescriptions] = useState(false);
  const [showCode, setShowCode] = useState(false);
  const what = { kind: forPlayers ? /** @type {const} */ ("table") : kind, id, who };
  const { view, error, loading } = useView("share.link", {
    ...what,
    descriptions,
    base: location.origin + location.pathname,
  });
  // A link made for the other audience must never be on offer, even for a moment.
  const shared = loading || error ? null : view;
  const link = shared?.link ?? "";

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      toast("Link copied.");
    } catch {
      toast("This browser would not copy. Select the link and copy it by hand.", { error: true });
    }
  }
  const send = () =>
    navigator
      .share({ title: shared?.name, url: link })
      .catch((error) => (error.name === "AbortError" ? undefined : copy()));
  async function save() {
    const file = await act("share.file", what);
    if (file) download(file.name, file.text, "application/json");
  }

  const canSend = "share" in navigator;
  const footer = (
    <>
      <Button kind={canSend ? undefined : "primary"} icon="copy" disabled={!link} onClick={copy}>
        Copy link
      </Button>
      {canSend && (
        <Button kind="primary" icon="share" disabled={!link} onClick={send}>
          Send
        </Button>
      )}
    </>
  );
  return (
    <Sheet title="Share" subtitle={<bdi>{view?.name}</bdi>} onClose={onClose} footer={footer}>
      {kind === "fight" && (
        <Segmented label="Who it is for" value={forPlayers} options={AUDIENCES} onChange={setForPlayers} />
      )}
      <p>{ABOUT[what.kind]}</p>
      {error && <Loading error={error} />}
      {shared && !link && <Callout tone="warn">This is too big for a link. Send it as a file.</Callout>}
      {showCode &&
        shared?.fits_qr &&
        (shared.dense_qr ? (
          <FullScreenCode key={link} link={link} onClose={() => setShowCode(false)} />
        ) : (
          <QrCode key={link} link={link} />
        ))}
      {(!shared || link) && (
        <TextField
          label="Link"
          readOnly
          value={link}
          onChange={() => {}}
          onFocus={(/** @type {{currentTarget: HTMLInputElement}} */ event) => event.currentTarget.select()}
          hint={`A snapshot: it will not follow later changes.${shared?.long ? " Some chat apps cut a link this long; a file is safer." : ""}`}
        />
      )}
      {view?.wordy && (
        <Checkbox
          label="Include descriptions"
          hint="Every number is in the link. The creatures' notes and ability texts would make it longer."
          checked={descriptions}
          onChange={setDescriptions}
        />
      )}
      <List label="Other ways">
        <Row
          icon="qr"
          title={showCode ? "Hide QR code" : "Show QR code"}
          detail={
            shared && !shared.fits_qr ? "Too big for a QR code: send a file" : "For a phone across the table"
          }
          disabled={!shared?.fits_qr}
          onClick={() => setShowCode(!showCode)}
        />
        <Row icon="download" title="Save as a file" detail="Holds far more than a link" onClick={save} />
      </List>
    </Sheet>
  );
}
