import { useState } from "preact/hooks";
import {
  Button,
  Callout,
  Chip,
  Group,
  IconButton,
  List,
  Pips,
  Row,
  Segmented,
  useView,
} from "../../ui/index.js";
import { ActionSheet } from "./frame.jsx";

/**
 * Spends modes one at a time. Each control comes with the loadout that it leads to.
 * @param {Omit<import("./frame.jsx").ActionProps, "who"> & {start: Py.Equip}} props
 */
export function LoadoutBuilder({ fight, card, start, run, onClose }) {
  const [loadout, setLoadout] = useState(start.loadout);
  const command = { ...start, loadout };
  const { view, error } = useView("creature.build_loadout", { fight, card, command });
  const footer = view && (
    <>
      <div class="builder-result" aria-live="polite">
        <p class="spread">
          <bdi>{view.attacks}</bdi> <b>Defense {view.defense}</b>
        </p>
        {view.odds && <small class="muted">{view.odds}</small>}
        {view.problems.length > 0 && <Callout tone="bad">{view.problems.join(" ")}</Callout>}
      </div>
      <Button kind="primary" onClick={() => run(command)}>
        Use this loadout
      </Button>
    </>
  );

  /** @param {(Py.LoadoutChange & {icon?: string}) | null | undefined} option */
  const chip = (option) =>
    option && (
      <Chip key={option.label} on={option.on} icon={option.icon} onClick={() => setLoadout(option.loadout)}>
        {option.label}
      </Chip>
    );

  return (
    <ActionSheet
      tall
      title="Build a loadout"
      subtitle={
        view && (
          <>
            <Pips left={view.free} total={view.total} label="modes free" /> {view.modes}
          </>
        )
      }
      topic="combat-modes"
      ready={view}
      error={error}
      footer={footer}
      onClose={onClose}
    >
      {view && (
        <>
          <Group title="Combat modes">
            <List label="In hand">
              {view.grips.map((grip, index) => (
                <Row
                  key={index}
                  title={grip.label}
                  detail={grip.detail}
                  actions={
                    <>
                      {chip(grip.two_hands)}
                      {grip.as_primary && (
                        <IconButton
                          icon="up"
                          label={`Make ${grip.label} primary`}
                          onClick={() => grip.as_primary && setLoadout(grip.as_primary)}
                        />
                      )}
                      <IconButton
                        icon="close"
                        label={`Put away ${grip.label}`}
                        onClick={() => setLoadout(grip.without)}
                      />
                    </>
                  }
                />
              ))}
            </List>
            <fieldset class="cluster" aria-label="Spend a mode on">
              {view.additions.map((option) => chip({ ...option, icon: "plus" }))}
            </fieldset>
          </Group>
          {view.specials.length > 0 && (
            <Group title="Special modes">
              <fieldset class="cluster" aria-label="Special modes">
                {view.specials.map(chip)}
              </fieldset>
            </Group>
          )}
          {view.leads.length > 1 && (
            <Group title="The type that takes no penalty">
              <Segmented
                label="The type that takes no penalty"
                value={view.lead}
                options={view.leads}
                onChange={(lead_special) => setLoadout({ ...loadout, lead_special })}
              />
            </Group>
          )}
          <Group title="Full attack">
            <List label="Full attack">
              {view.rows.map((row, index) => (
                <Row key={index} title={row.label} detail={row.detail} actions={chip(row.unarmed)} />
              ))}
            </List>
          </Group>
        </>
      )}
    </ActionSheet>
  );
}
