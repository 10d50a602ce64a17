import { useState } from "preact/hooks";
import {
  act,
  ask,
  Button,
  IconButton,
  List,
  Loading,
  Row,
  Sheet,
  TextField,
  useView,
} from "../../ui/index.js";

/** @param {{onClose: () => void}} props */
export function CampaignsSheet({ onClose }) {
  const { view, error } = useView("campaign.shelf");
  const [naming, setNaming] = useState(/** @type {Pick<Py.CampaignRow, "id" | "name"> | null} */ (null));
  const footer = (
    <Button kind="primary" icon="plus" onClick={() => setNaming({ id: "", name: "" })}>
      New campaign
    </Button>
  );
  return (
    <>
      <Sheet
        title="Campaigns"
        subtitle="Each has its own party, encounters and settings."
        onClose={onClose}
        footer={footer}
      >
        {!view && <Loading error={error} />}
        <List label="Campaigns">
          {view?.map((campaign) => (
            <Row
              key={campaign.id}
              icon={campaign.current ? "check" : "camp"}
              tone={campaign.current ? "accent" : undefined}
              title={campaign.name}
              current={campaign.current}
              onClick={async () => (await act("campaign.switch", { campaign: campaign.id })) && onClose()}
              actions={
                <IconButton icon="edit" label={`Edit ${campaign.name}`} onClick={() => setNaming(campaign)} />
              }
            />
          ))}
        </List>
      </Sheet>
      {naming && <NameSheet campaign={naming} onClose={() => setNaming(null)} onAdded={onClose} />}
    </>
  );
}

/** @param {{campaign: Pick<Py.CampaignRow, "id" | "name">, onClose: () => void, onAdded: () => void}} props */
function NameSheet({ campaign: { id, name: before }, onClose, onAdded }) {
  const [name, setName] = useState(before);
  async function save() {
    if (!(await (id ? act("campaign.rename", { campaign: id, name }) : act("campaign.add", { name }))))
      return;
    if (id) onClose();
    else onAdded();
  }
  async function remove() {
    const message = "Its party, encounters and fights go with it. Only a backup file can bring them back.";
    const agreed = await ask({
      title: `Delete “${before}”?`,
      message,
      confirm: "Delete campaign",
      danger: true,
    });
    if (agreed && (await act("campaign.delete", { campaign: id }))) onClose();
  }
  const footer = (
    <>
      {id && (
        <Button kind="danger" icon="trash" onClick={remove}>
          Delete
        </Button>
      )}
      <Button kind="primary" onClick={save}>
        {id ? "Save" : "Create"}
      </Button>
    </>
  );
  return (
    <Sheet title={id ? "Edit campaign" : "New campaign"} onClose={onClose} footer={footer}>
      <TextField
        label="Name"
        value={name}
        onChange={setName}
        maxLength={200}
        autofocus={!id}
        onKeyDown={(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && save()}
      />
    </Sheet>
  );
}
