import { useState } from "preact/hooks";
import {
  act,
  Button,
  Card,
  Chip,
  dotted,
  Empty,
  IconButton,
  List,
  Pools,
  Row,
  Screen,
  Section,
  Sheet,
  useView,
} from "../../ui/index.js";
import { PartyAway } from "../camp/away.jsx";
import { Unavailable } from "../damaged/unavailable.jsx";
import { useOpening } from "../fight/opening.jsx";
import { CreaturePicker } from "../library/picker.jsx";
import ShareSheet from "../share/sheet.jsx";
import { withUndo } from "../spoils/playing.js";
import { CampaignsSheet } from "./campaigns.jsx";
import { Disagreement } from "./disagreement.jsx";
import { Encounters } from "./encounters.jsx";

const inCamp = withUndo("camp");
const SHEETS = {
  experience: () => import("../spoils/experience.jsx"),
  treasure: () => import("../spoils/treasure.jsx"),
};

export default function CampaignScreen() {
  const { view, error } = useView("campaign.view");
  const [switching, setSwitching] = useState(false);
  const [sheet, open] = useOpening(SHEETS, { fight: "camp" });
  const actions = (
    <>
      <Button kind="quiet" aria-label="Switch campaign" onClick={() => setSwitching(true)}>
        Switch
      </Button>
      <IconButton icon="settings" label="Settings" href="#/settings" />
    </>
  );
  return (
    <Screen title={(!error && view?.name) || "Campaign"} layout="wide" actions={actions}>
      {view && !error ? (
        <div class="columns">
          <div class="stack">
            {view.disagreements.map((each) => (
              <Disagreement key={each.key} of={each} />
            ))}
            <Party party={view.party} away={view.away} ready={view.can_level_up} />
            <Clock time={view.clock} waits={view.waits} />
          </div>
          <div class="stack">
            <Encounters encounters={view.encounters} />
            <List label="More">
              <Row icon="book" title="Journal" detail="Past fights and your notes" href="#/journal" />
              {view.party.length > 0 && (
                <Row
                  icon="chest"
                  title="Treasure"
                  detail="The stash, and who has what"
                  onClick={() => open("treasure")}
                />
              )}
              {view.party.length > 0 && view.earns_experience && (
                <Row icon="star" title="Experience" onClick={() => open("experience")} />
              )}
              <Row
                icon="settings"
                title="Table settings"
                detail="How your table reads ten house rules"
                href="#/settings"
              />
              <Row icon="qr" title="Live play" detail="The players' phones follow the fight" href="#/live" />
            </List>
          </div>
        </div>
      ) : (
        <Unavailable error={error} />
      )}
      {sheet}
      {switching && <CampaignsSheet onClose={() => setSwitching(false)} />}
    </Screen>
  );
}

/** @param {{party: Py.Member[], away: Py.FightLink | null, ready: string[]}} props */
function Party({ party, away, ready }) {
  const [adding, setAdding] = useState(false);
  const [chosen, setChosen] = useState(/** @type {Py.Member | null} */ (null));
  const add = (
    <Button
      kind={party.length ? "quiet" : "primary"}
      icon="plus"
      aria-label="Add a character"
      onClick={() => setAdding(true)}
    >
      {party.length ? "Add" : "Add a character"}
    </Button>
  );
  return (
    <Section title="The party" action={party.length > 0 && add}>
      {!party.length && (
        <Card>
          <Empty icon="party" title="No one yet" action={add}>
            The party joins every new fight, and carries its wounds to the next.
          </Empty>
        </Card>
      )}
      {party.length > 0 && away && <PartyAway fight={away} />}
      <List label="The party">
        {party.map((member) => (
          <Row
            key={member.id}
            title={member.name}
            detail={dotted(ready.includes(member.id) && "Can level up", member.status, ...member.effects)}
            href={`#/card/camp/${member.id}`}
            actions={
              <IconButton icon="more" label={`More for ${member.name}`} onClick={() => setChosen(member)} />
            }
          >
            <Pools pools={member.pools} />
          </Row>
        ))}
      </List>
      {party.length > 0 && (
        <Button icon="camp" href="#/camp">
          Make camp: heal, cast, rest
        </Button>
      )}
      {adding && (
        <CreaturePicker
          side="party"
          oneSide
          title="Add to the party"
          onPick={({ sheet, count }) =>
            act("fight.do", { fight: "camp", command: { do: "Join", sheet, count, side: "party" } })
          }
          onClose={() => setAdding(false)}
        />
      )}
      {chosen && <MemberSheet member={chosen} onClose={() => setChosen(null)} />}
    </Section>
  );
}

/** @param {{member: Py.Member, onClose: () => void}} props */
function MemberSheet({ member: { id, name, levels }, onClose }) {
  const [sharing, setSharing] = useState(false);
  const [editor, setEditor] = useState(/** @type {Children} */ (null));
  if (editor) return editor;
  if (sharing) return <ShareSheet kind="character" id="camp" who={id} onClose={onClose} />;
  const leave = async () => (await inCamp({ do: "Remove", who: id })) && onClose();
  async function edit() {
    const { EditSheet } = await import("../actions/revise.jsx");
    setEditor(<EditSheet fight="camp" who={id} run={inCamp} onClose={onClose} />);
  }
  async function levelUp() {
    const { LevelUpSheet } = await import("../builder/level-up.jsx");
    setEditor(<LevelUpSheet fight="camp" who={id} run={inCamp} onClose={onClose} />);
  }
  return (
    <Sheet title={name} onClose={onClose}>
      <List>
        <Row icon="person" tone="party" title="Open the card" href={`#/card/camp/${id}`} />
        <Row icon="edit" title="Edit the sheet" onClick={edit} />
        {levels && <Row icon="up" title="Level up" onClick={levelUp} />}
        <Row icon="share" tone="magic" title="Send to the player" onClick={() => setSharing(true)} />
        <Row icon="trash" tone="bad" title="Remove from the party" onClick={leave} />
      </List>
    </Sheet>
  );
}

/** @param {{time: string, waits: Py.ClockWait[]}} props */
function Clock({ time, waits }) {
  return (
    <Section title="Game clock">
      <Card>
        <p class="display">{time}</p>
        <div class="cluster">
          {waits.map(({ label, command }) => (
            <Chip key={label} aria-label={`Pass ${label}`} onClick={() => inCamp(command)}>
              +{label}
            </Chip>
          ))}
        </div>
        <p class="muted small">Fights and rests move it too. Timed effects run out by it.</p>
      </Card>
    </Section>
  );
}
