// A watched site's days as columns: the score, and below it each layer's status.

/** @import { Day } from "./types.js" */
import { el, scoreTone } from "./dom.js";
import { STATUSES } from "./labels.js";
import { LAYERS } from "./layers.js";

const DAY_MS = 86_400_000;
const FEWEST_DAYS = 14;

/** @param {string} date */
export const shortDate = (date) =>
  new Date(date).toLocaleDateString("en", { month: "short", day: "numeric", timeZone: "UTC" });

/** Every date up to the last one, so that a day with no check is a gap too. @param {Day[]} days */
function calendar(days) {
  const end = Math.max(
    Date.parse(days.at(-1)?.date ?? "") || 0,
    Math.floor(Date.now() / DAY_MS) * DAY_MS,
  );
  const length = Math.min(
    90,
    Math.max(FEWEST_DAYS, Math.round((end - Date.parse(days[0].date)) / DAY_MS) + 1),
  );
  return Array.from({ length }, (_, index) => {
    const date = new Date(end - (length - 1 - index) * DAY_MS).toISOString().slice(0, 10);
    return { date, day: days.find((day) => day.date === date) };
  });
}

/** @param {Day} day */
export const dayText = ({ state, score, note }) =>
  [score ?? (state === "checking" ? "Not confirmed." : "No score."), note]
    .filter((part) => part !== undefined)
    .join(" ");

/** @param {Day[]} days */
export function chart(days) {
  const all = calendar(days);
  const bars = all.map(({ date, day }) => {
    const bar = el("span", {
      class: day?.score === undefined ? (day ? "gap" : "") : `bar ${scoreTone(day.score)}`,
      title: `${shortDate(date)}: ${day ? dayText(day) : "not checked"}`,
    });
    bar.style.setProperty("--score", String(day?.score ?? 100));
    return bar;
  });
  const layers = LAYERS.filter(
    ({ id, isOptional }) =>
      !isOptional ||
      days.some(({ layers }) => !["absent", "unknown", undefined].includes(layers[id])),
  ).flatMap(({ id, name }) => [
    el("span", { class: "soft" }, name),
    el(
      "div",
      { class: "strip" },
      all.map(({ date, day }) => {
        const status = day?.layers[id];
        return el(
          "span",
          status
            ? {
                class: status === "unknown" ? "gap" : `bar ${STATUSES[status].tone} ${status}`,
                title: `${shortDate(date)}: ${STATUSES[status].label}`,
              }
            : {},
        );
      }),
    ),
  ]);
  return el(
    "div",
    {
      class: "days",
      role: "img",
      "aria-label": "The score and each layer's status by day. The list below has the scores.",
    },
    el(
      "div",
      { class: "axis soft" },
      ["100", "50", "0"].map((mark) => el("span", {}, mark)),
    ),
    el("div", { class: "strip scores" }, bars),
    layers,
    el("span"),
    el(
      "div",
      { class: "dates soft" },
      [all[0], all[all.length - 1]].map(({ date }) => el("span", {}, shortDate(date))),
    ),
  );
}
