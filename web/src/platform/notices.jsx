// What the GM must know about the app itself: loading, unsaved work, faults, updates and backups.
import { useEffect, useState } from "preact/hooks";
import { backupIsDue, exportBackup, postponeBackup } from "./backup.js";
import { start } from "./engine.js";
import { acceptUpdate } from "./offline.js";
import { status as current, setStatus, watchStatus } from "./status.js";
import "./notices.css";

const UNSAVED = {
  full: "This device's storage is full.",
  unavailable: "This browser's storage is unavailable.",
  newer: "Your campaigns were stored by a newer release of Riposte, and are untouched. Update to open them.",
  conflict: "Another tab has since saved this campaign.",
};

export function Notices() {
  const [status, draw] = useState(current);
  const [backupDue, setBackupDue] = useState(backupIsDue);
  const [updateLater, setUpdateLater] = useState(false);
  useEffect(() => watchStatus(draw), []);
  const backUp = () =>
    exportBackup().then(
      () => setBackupDue(false),
      (error) => error.kind === "bug" || setStatus({ caughtUp: error.message }),
    );
  const postpone = () => {
    postponeBackup();
    setBackupDue(false);
  };

  return (
    <aside class="app-notices" aria-label="App notices" data-engine={status.engine}>
      {status.engine === "loading" && <Loading progress={status.progress} />}
      {status.engine === "failed" && (
        <Notice urgent title="The rules engine could not start." actions={{ "Try again": start }}>
          {status.failure} Your saved fights are untouched.
        </Notice>
      )}
      {status.unsaved && (
        <Notice urgent title="Changes are not being saved." actions={{ "Export backup": backUp }}>
          {UNSAVED[status.unsaved]} You can play on, but export before you close this page.
        </Notice>
      )}
      {status.report && <Fault report={status.report} />}
      {status.caughtUp && (
        <Notice urgent title="That was not done." actions={{ OK: () => setStatus({ caughtUp: "" }) }}>
          {status.caughtUp}
        </Notice>
      )}
      {status.update && !updateLater && (
        <Notice
          title="An update is ready."
          actions={{ Update: acceptUpdate, Later: () => setUpdateLater(true) }}
        >
          Your fights carry over.
        </Notice>
      )}
      {backupDue && !status.unsaved && (
        <Notice title="Time for a backup." actions={{ "Export backup": backUp, Later: postpone }}>
          Browsers, Safari above all, may clear a site's data.
        </Notice>
      )}
    </aside>
  );
}

/** @param {{progress: number}} props */
function Loading({ progress }) {
  const label = progress < 1 ? `Loading the rules: ${Math.round(progress * 100)}%` : "Starting the rules…";
  return (
    <div class="app-loading">
      <progress value={progress} aria-label="Loading the rules" />
      <span>{label}</span>
    </div>
  );
}

/** @param {{report: string}} props */
function Fault({ report }) {
  const [copied, setCopied] = useState(false);
  const copy = () => navigator.clipboard?.writeText(report).then(() => setCopied(true));
  return (
    <Notice
      urgent
      title="Riposte hit a fault of its own."
      actions={{ [copied ? "Copied" : "Copy report"]: copy, Close: () => setStatus({ report: "" }) }}
    >
      Nothing was changed.
      <details>
        <summary>Show the report</summary>
        <textarea readOnly rows={6} aria-label="Report" value={report} />
      </details>
    </Notice>
  );
}

/**
 * @param {{title: string, urgent?: boolean, actions: Record<string, () => unknown>,
 *   children: import("preact").ComponentChildren}} props
 */
function Notice({ title, urgent, actions, children }) {
  return (
    <div class={urgent ? "app-notice app-notice-urgent" : "app-notice"} role={urgent ? "alert" : "status"}>
      <div class="app-notice-text">
        <strong>{title}</strong> {children}
      </div>
      <div class="app-notice-actions">
        {Object.entries(actions).map(([label, action]) => (
          <button type="button" class="button" key={label} onClick={action}>
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
