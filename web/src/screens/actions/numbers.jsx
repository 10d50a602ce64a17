import { useState } from "preact/hooks";
import { AmountPad, Button, classes, Sheet, Sum, useFinish } from "../../ui/index.js";

/** @param {{number: Data, run: Run, roll?: Run, onClose: () => void}} props */
function NumberSheet({ number, run, roll, onClose }) {
  const [setting, setSetting] = useState(!number.lines.length);
  const finish = useFinish({ run, onClose });
  const footer = !setting && (number.override || (roll && number.roll)) && (
    <>
      {number.override && (
        <Button icon="edit" onClick={() => setSetting(true)}>
          Override
        </Button>
      )}
      {roll && number.roll && (
        <Button kind="primary" icon="dice" onClick={() => roll(number.roll)}>
          Roll it
        </Button>
      )}
    </>
  );
  return (
    <Sheet title={`${number.label} ${number.text}`} footer={footer} onClose={onClose}>
      {number.lines.length > 0 && <Sum lines={number.lines} />}
      {setting && (
        <AmountPad
          keys
          label={`New ${number.label}`}
          min={number.negative ? -1 : 0}
          confirm="Set"
          onPick={(value) => finish({ ...number.override, [number.field ?? "value"]: value })}
        />
      )}
    </Sheet>
  );
}

/**
 * Tiles that open their sums, where the number can be overridden or, given `roll`, rolled.
 * @param {{numbers: Data[], run: Run, roll?: Run, narrow?: boolean}} props
 */
export function Numbers({ numbers, run, roll, narrow }) {
  const [open, setOpen] = useState(-1);
  const number = numbers[open];
  return (
    <div class={classes("tiles number-tiles", narrow && "narrow")}>
      {numbers.map(({ label, text }, index) => (
        <button
          key={index}
          type="button"
          class="explained tile"
          aria-haspopup="dialog"
          onClick={() => setOpen(index)}
        >
          <bdi class="tile-label">{label}</bdi> <b>{text}</b>
        </button>
      ))}
      {number && <NumberSheet number={number} run={run} roll={roll} onClose={() => setOpen(-1)} />}
    </div>
  );
}
