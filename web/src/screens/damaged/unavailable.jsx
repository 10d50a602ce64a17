import { exportBackup } from "../../platform/backup.js";
import { act, Button, Callout, Card, Loading, toast, useView } from "../../ui/index.js";

/** Exports everything, and says so if that fails. */
export const saveBackup = () => exportBackup().catch((error) => toast(error.message, { error: true }));

/**
 * Stands in for a view whose save cannot be read. Without `fight`, the trouble is the campaign's.
 * @param {{fight?: string, error?: {message: string} | null}} props
 */
export function Damaged({ fight, error }) {
  const trouble = useView("damage.view", { fight });
  if (!trouble.view) return <Loading error={trouble.loading ? null : (trouble.error ?? error)} />;
  const { message, newer, offer, detail } = trouble.view;
  return (
    <div class="stack">
      <Callout tone="bad">
        <strong>{message}</strong> {newer ? "It has not been touched." : "It is kept as it is."}
      </Callout>
      {detail && (
        <Card>
          <p>
            <bdi>{detail}</bdi>
          </p>
          {offer && (
            <Button kind="primary" icon="undo" onClick={() => act("damage.mend", { fight })}>
              {offer}
            </Button>
          )}
        </Card>
      )}
      <Button icon="download" onClick={saveBackup}>
        {newer ? "Download it" : "Download the damaged save"}
      </Button>
    </div>
  );
}

/** Says why a view has not come. @param {{fight?: string, error?: Error & {kind?: string}}} props */
export function Unavailable({ fight, error }) {
  return error?.kind === "save" ? <Damaged fight={fight} error={error} /> : <Loading error={error} />;
}
