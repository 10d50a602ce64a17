/** @param {...(string | false | null | undefined)} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** A number with a true minus sign. @param {number} value */
export const numeral = (value) => String(value).replace("-", "−");

/** A bonus as it is printed: +3, +0, −2. @param {number} value */
export const signed = (value) => (value < 0 ? numeral(value) : `+${value}`);
