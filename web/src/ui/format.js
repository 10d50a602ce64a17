/** @param {...(string | false | null | undefined)} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** A number with a true minus sign. @param {number} value */
export const numeral = (value) => String(value).replace("-", "−");

/** A bonus as it is printed: +3, +0, −2. @param {number} value */
export const signed = (value) => (value < 0 ? numeral(value) : `+${value}`);

/** @param {number} count @param {string} one @param {string} [many] */
export const counted = (count, one, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** The parts that are not empty, in one line. @param {...unknown} parts */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/** A moment in the reader's own time zone and style. @param {number} milliseconds */
export const when = (milliseconds) =>
  new Date(milliseconds).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
