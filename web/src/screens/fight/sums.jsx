import { Sum } from "../../ui/index.js";

/** Several itemized numbers, side by side where they fit. @param {{sums: Py.SumView[]}} props */
export function Sums({ sums }) {
  return (
    <div class="sums">
      {sums.map(({ title, lines }, index) => (
        <div key={index}>
          <p class="eyebrow">{title}</p>
          <Sum lines={lines} />
        </div>
      ))}
    </div>
  );
}
