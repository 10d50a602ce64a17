/** A moment in the reader's own time zone and style. @param {number} milliseconds */
export const when = (milliseconds) =>
  new Date(milliseconds).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
