/** The server writes times and dates in UTC. This rewrites them as the reader's clock has them. */

/** @type {(time: HTMLTimeElement, moment: Date) => Intl.DateTimeFormatOptions} */
function partsOf(time, moment) {
  if (time.hasAttribute("data-date")) {
    return { year: "numeric", month: "short", day: "numeric", weekday: "short" };
  }
  const today = moment.toDateString() === new Date().toDateString();
  return { ...(!today && { month: "short", day: "numeric" }), hour: "numeric", minute: "2-digit" };
}

for (const time of document.querySelectorAll("time")) {
  const moment = new Date(time.dateTime);
  time.textContent = moment.toLocaleString(document.documentElement.lang, partsOf(time, moment));
}

export {};
