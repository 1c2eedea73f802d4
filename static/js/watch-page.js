// A watch's page: the score over time, what changed, and the badge and the feed.

/** @import { WatchHistory } from "./types.js" */
/** @import { Child } from "./dom.js" */
import { complain, say } from "./activity.js";
import { GoneError, messageOf, queryOf, stopWatch, watchHistory } from "./api.js";
import { badge, button, byId, el, outsideLink, scoreTone } from "./dom.js";
import { copyButton } from "./files.js";
import { STATUSES } from "./labels.js";
import { LAYERS } from "./layers.js";
import { forgetWatch, ownWatch } from "./own-watches.js";
import { chart, dayText, shortDate } from "./watch-chart.js";

const { id = "" } = queryOf(location.href);
const output = byId("watch", HTMLElement);

/** @type {(title: string, ...children: (Child | Child[])[]) => HTMLElement} */
const card = (title, ...children) =>
  el("section", { class: "card" }, el("h2", {}, title), ...children);

/** @type {(label: string, url: string, report?: string, since?: string) => Child} */
const reportLink = (label, url, report, since) =>
  report &&
  el("a", { href: `/?${new URLSearchParams({ url, report, ...(since && { since }) })}` }, label);

/** @param {WatchHistory} watch */
function today({ url, score, days }) {
  const last = days.findLast(({ state }) => state !== "checking");
  const words = !last
    ? "The first check is under way."
    : score === null
      ? (last.note ?? "The site has not been checked lately.")
      : `Checked on ${shortDate(last.date)}. It is checked every day.`;
  return el(
    "section",
    { class: `card now ${scoreTone(score)}` },
    el(
      "p",
      { class: "score" },
      el("strong", {}, score === null ? "?" : String(score)),
      el("span", { class: "soft" }, score === null ? " no current score" : " out of 100"),
    ),
    el("h2", {}, outsideLink(url, url.replace(/^https?:\/\/|\/$/g, ""))),
    el("p", { class: "soft" }, words, " ", reportLink("Open the report", url, last?.report)),
    el(
      "p",
      { class: "actions" },
      LAYERS.map(({ id, name, isOptional }) => {
        const status = last?.layers[id];
        return (
          status &&
          !(isOptional && ["absent", "unknown"].includes(status)) &&
          badge(`${name}: ${STATUSES[status].label}`, STATUSES[status].tone)
        );
      }),
    ),
  );
}

/** @param {WatchHistory} watch */
const overTime = ({ url, days }) =>
  days.length > 0 &&
  card(
    "Over time",
    chart(days),
    el(
      "p",
      { class: "soft" },
      "A striped day could not be decided: it is a gap, and no fall. A layer is green when present, blue when declared, red when broken, and grey when absent.",
    ),
    el(
      "details",
      {},
      el("summary", {}, "Each day"),
      el(
        "ul",
        {},
        days
          .toReversed()
          .map((day) =>
            el(
              "li",
              {},
              `${shortDate(day.date)}: ${dayText(day)} `,
              reportLink("Report", url, day.report),
            ),
          ),
      ),
    ),
  );

/** @param {WatchHistory} watch */
const whatChanged = ({ url, entries }) =>
  Object.assign(
    card(
      "What changed",
      entries.length === 0 &&
        el(
          "p",
          { class: "soft" },
          "Nothing yet. A change is listed once a second check has confirmed it.",
        ),
      entries.map(({ time, title, lines, report, since }) =>
        el(
          "div",
          { class: "entry" },
          el("h3", {}, `${shortDate(time)}: ${title}`),
          el(
            "ul",
            {},
            lines.map((line) => el("li", {}, line)),
          ),
          reportLink("Open that report", url, report, since),
        ),
      ),
    ),
    { id: "changes" },
  );

/** @param {WatchHistory} watch */
function follow(watch) {
  const [image, feed, page] = [watch.badge, watch.feed, watch.page].map(
    (path) => location.origin + path,
  );
  const snippet = `[![llms.txt score](${image})](${page})`;
  return card(
    "Follow it",
    el("p", {}, el("img", { src: `${watch.badge}?${watch.score}`, alt: "The badge" })),
    el("pre", {}, el("code", {}, snippet)),
    el(
      "div",
      { class: "actions" },
      copyButton("Copy the Markdown", async () => snippet),
      copyButton("Copy the feed's address", async () => feed),
      el("a", { href: feed }, "Atom feed"),
    ),
    el(
      "p",
      { class: "soft" },
      "Mail and chat tools can follow the feed. Anyone with one of these addresses can read the watch. It ends when nobody has read it for 90 days.",
    ),
  );
}

/** @param {WatchHistory} watch */
function stopping({ page }) {
  const own = ownWatch((watch) => watch.page === page);
  return (
    own &&
    card(
      "Stop it",
      el(
        "p",
        { class: "soft" },
        "Only this browser can stop the watch. To do that from elsewhere, keep the command.",
      ),
      el(
        "div",
        { class: "actions" },
        button(
          "Stop watching",
          () =>
            confirm("Stop this watch? Its badge and its feed will end.") &&
            stopWatch(own.stop).then(
              () => {
                forgetWatch(page);
                output.replaceChildren();
                say("The watch is stopped.");
              },
              (error) => complain(messageOf(error)),
            ),
        ),
        copyButton("Copy the command", async () => `curl -X DELETE ${location.origin}${own.stop}`),
      ),
    )
  );
}

let drawn = "";

/** Asks again, ever more slowly, until the first check has ended. */
async function load(wait = 500) {
  try {
    const watch = await watchHistory(id);
    if (watch.days.every(({ state }) => state === "checking"))
      setTimeout(() => load(Math.min(wait * 1.5, 60_000)), wait);
    if (drawn === JSON.stringify(watch)) return;
    drawn = JSON.stringify(watch);
    document.title = `${watch.url} · Watch · llms.txt Validator`;
    output.replaceChildren(
      el(
        "div",
        { class: "watch" },
        [today, overTime, whatChanged, follow, stopping].map((part) => part(watch)),
      ),
    );
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  } catch (error) {
    if (error instanceof GoneError) forgetWatch(`/watch.html?id=${id}`);
    complain(messageOf(error), error instanceof GoneError ? undefined : () => location.reload());
  }
}

load();
