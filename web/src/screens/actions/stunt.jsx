import { useState } from "preact/hooks";
import { readLocal, writeLocal } from "../../platform/local.js";
import {
  Badge,
  Button,
  Callout,
  Checkbox,
  Chip,
  List,
  NumberField,
  Row,
  Segmented,
  SelectField,
  Stepper,
  switched,
  TextField,
  useFinish,
  useView,
} from "../../ui/index.js";
import { EffectForm } from "./effect-form.jsx";
import { ActionSheet } from "./frame.jsx";

/**
 * @typedef {Omit<Py.Stunt, "effect"> & {effect: (Partial<Py.Effect> & {name: string}) | null}} Stunt
 * @typedef {{view: Py.StuntView, stunt: Stunt, set: (changes: Partial<Stunt>) => void}} PartProps
 */

/** @type {Py.Option<Stunt["kind"]>[]} */
const KINDS = [
  { value: "attack", label: "Attack" },
  { value: "disrupting", label: "Disrupting" },
  { value: "free-form", label: "Free-form" },
];
/** @type {Py.Option<Stunt["buys"]>[]} */
const BUYS = [
  { value: "damage", label: "Damage" },
  { value: "attack", label: "Attack roll" },
];

/** @param {PartProps} props */
function AttackStunt({ view, stunt, set }) {
  return (
    <>
      <Segmented label="Bonus to" value={stunt.buys} options={BUYS} onChange={(buys) => set({ buys })} />
      <div class="spread">
        <b aria-live="polite">{view.bargain}</b>
        <Stepper
          label="stunt bonus"
          value={stunt.multiples}
          min={1}
          max={view.rungs.length}
          onChange={(multiples) => set({ multiples })}
        />
      </div>
    </>
  );
}

/** @param {PartProps} props */
function DisruptingStunt({ view, stunt, set }) {
  return (
    <>
      {view.target && (
        <div class="form-line">
          {view.abilities.length ? (
            <SelectField
              label="Ability to disrupt"
              value={stunt.ability}
              options={view.abilities}
              onChange={(ability) => set({ ability })}
            />
          ) : (
            <TextField
              label="Ability to disrupt"
              value={stunt.ability}
              onChange={(ability) => set({ ability })}
            />
          )}
          <SelectField
            label="Its save"
            value={stunt.save}
            options={view.saves}
            onChange={(save) => set({ save })}
          />
        </div>
      )}
      <div class="spread">
        <b aria-live="polite">{view.bargain}</b>
        <Stepper label="save DC" value={stunt.dc} min={1} onChange={(dc) => set({ dc })} />
      </div>
    </>
  );
}

/** @param {PartProps & {card?: boolean}} props */
function FreeFormStunt({ view, stunt, set, card }) {
  const [first, ...further] = stunt.skills;
  return (
    <>
      <div class="form-line">
        <SelectField
          label="A further skill"
          value=""
          options={[{ value: "", label: "None" }, ...view.skills]}
          onChange={(skill) =>
            skill && skill !== first && set({ skills: switched(stunt.skills, skill, true) })
          }
        />
        {!card && (
          <SelectField
            label="In place of"
            value={stunt.replaces}
            options={view.replaces}
            onChange={(replaces) => set({ replaces })}
          />
        )}
      </div>
      {further.length > 0 && (
        <div class="cluster">
          {further.map((skill) => (
            <Chip key={skill} on onChange={() => set({ skills: switched(stunt.skills, skill, false) })}>
              {skill}
            </Chip>
          ))}
        </div>
      )}
      <div class="spread">
        <b aria-live="polite">{view.bargain}</b>
        {!stunt.opposed_by && <Stepper label="DC" value={stunt.dc} min={0} onChange={(dc) => set({ dc })} />}
      </div>
    </>
  );
}

/** @param {Omit<PartProps, "view">} props */
function Prize({ stunt, set }) {
  return (
    <>
      <Checkbox
        label="Success brings an effect or a condition"
        checked={!!stunt.effect}
        onChange={(on) => set({ effect: on ? { name: "Stunt", rounds: 1 } : null })}
      />
      {stunt.effect && (
        <>
          <Checkbox
            label="It goes on the stunter, not the target"
            checked={stunt.on_self}
            onChange={(on_self) => set({ on_self })}
          />
          <EffectForm value={stunt.effect} onChange={(effect) => set({ effect })} />
        </>
      )}
    </>
  );
}

/** @param {{rungs: Py.StuntRung[], set: PartProps["set"]}} props */
function Odds({ rungs, set }) {
  return (
    <List label="Odds" class="stunt-odds">
      {rungs.map(({ label, detail, chance, best, current, changes }) => (
        <Row
          key={label}
          title={
            <>
              {label}{" "}
              {best && (
                <Badge tone="good" icon="star">
                  Best
                </Badge>
              )}
            </>
          }
          detail={detail}
          value={chance}
          current={current}
          onClick={() => set(changes)}
        />
      ))}
    </List>
  );
}

const PARTS = { attack: AttackStunt, disrupting: DisruptingStunt, "free-form": FreeFormStunt };

/**
 * Declares a stunt. On a player's card it only shows the odds, against a bonus that the player guesses.
 * @param {import("./frame.jsx").ActionProps} props
 */
export default function StuntSheet({ fight, who, run, onClose, card }) {
  const [draft, setDraft] = useState(
    /** @type {Partial<Stunt> & Pick<Stunt, "kind">} */ ({ kind: "attack" }),
  );
  const [opposing, setOpposing] = useState(/** @type {number | null} */ (10));
  const habits = readLocal("stunt-skills") ?? {};
  const { view, error } = useView("creature.stunt", {
    fight,
    who,
    card,
    draft,
    habits,
    opposing: opposing ?? 0,
  });
  const finish = useFinish({ run, onClose });
  // Python fills in what has not been chosen. What has been shows at once.
  const stunt = view && { ...view.stunt, ...draft };
  const current = view?.stunt.kind === draft.kind;
  const Part = PARTS[draft.kind];

  /** @param {Partial<Stunt>} changes */
  const set = (changes) => setDraft({ ...draft, ...changes });

  async function declare() {
    if (stunt && (await finish(stunt)))
      writeLocal("stunt-skills", { ...habits, [view.name]: stunt.skills[0] });
  }

  const footer = !card && (
    <>
      <Button onClick={onClose}>Cancel, at no cost</Button>
      <Button kind="primary" disabled={!current} onClick={declare}>
        Try the stunt
      </Button>
    </>
  );
  return (
    <ActionSheet
      tall
      title={view ? `${view.name}: stunt` : "Stunt"}
      subtitle={view?.cost}
      topic="stunts"
      ready={view}
      error={error}
      footer={footer}
      onClose={onClose}
    >
      <Segmented
        label="Kind of stunt"
        value={draft.kind}
        options={KINDS}
        onChange={(kind) => setDraft({ kind, ...(draft.target && { target: draft.target }) })}
      />
      {error && <Callout tone="bad">{error.message}</Callout>}
      {current && stunt && (
        <>
          <div class="form-line">
            {!card && (
              <SelectField
                class="whole"
                label="Target"
                value={stunt.target}
                options={view.targets}
                onChange={(target) => set({ target })}
              />
            )}
            <SelectField
              label="Skill"
              value={stunt.skills[0]}
              options={view.skills}
              onChange={(skill) => set({ skills: [skill, ...switched(stunt.skills.slice(1), skill, false)] })}
            />
            {card && view.guess && (
              <NumberField label={view.guess} negative value={opposing} onChange={setOpposing} />
            )}
            {view.opposers.length > 0 && (
              <SelectField
                label="Opposed by"
                value={stunt.opposed_by}
                options={view.opposers}
                onChange={(opposed_by) => set({ opposed_by })}
              />
            )}
          </div>
          <Part view={view} stunt={stunt} set={set} card={card} />
          <Odds rungs={view.rungs} set={set} />
          {draft.kind === "free-form" && !card && <Prize stunt={stunt} set={set} />}
        </>
      )}
    </ActionSheet>
  );
}
