// What the end-to-end tests share. EndToEndIT starts `serve`, and names it in BASE.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { json } from "node:stream/consumers";
import express from "express";
import { chromium } from "playwright-core";

export const BASE = process.env.BASE;

export const page = (title, head = "") =>
  `<!doctype html><html lang="en"><title>${title}</title>${head}<h1>${title}</h1><p>All about ${title}, for boat clubs.`;

export const FILE =
  "# Tide\n\n> Tide tables.\n\n## Docs\n\n- [Guide](/guide.md): How to read a table\n- [API](/api.md): Every route\n";

const TYPES = {
  js: "text/javascript",
  md: "text/markdown",
  txt: "text/plain",
  xml: "text/xml",
  json: "application/json",
};

/**
 * The test files share one `serve`, which caches reports by address. So that no site gets the report
 * of an earlier one on its port, each file takes only the ports of its own SLOT.
 */
async function listen(app) {
  for (;;) {
    const server = app.listen(0, "127.0.0.1").unref();
    await once(server, "listening");
    // Linux hands out odd ports.
    const slot = (server.address().port >> 1) % 16;
    if (slot === Number(process.env.SLOT ?? slot)) return server;
    server.close();
  }
}

/** Starts a site on loopback. A route's value is its body, its status or a handler. It ends with the process. */
export async function startSite(routes = {}) {
  const app = express();
  const all = {
    "/": page("Tide"),
    "/llms.txt": FILE,
    "/guide.md": "# Guide",
    "/api.md": "# API",
    ...routes,
  };
  app.use((request, response, next) => {
    const route = all[request.path];
    if (typeof route === "function") route(request, response);
    else if (typeof route === "number") response.sendStatus(route);
    else if (route) response.type(TYPES[request.path.split(".").pop()] ?? "html").send(route);
    else next();
  });
  const server = await listen(app);
  server.on("connection", (socket) => socket.unref());
  return { app, routes: all, url: `http://127.0.0.1:${server.address().port}/` };
}

/** A site with a few of the faults that real ones have, on all three layers. */
export async function startFaultySite() {
  const text = (title, words) => `# ${title}\n\n${"tide ".repeat(words)}`;
  const site = await startSite({
    "/": `${page("Tidewell")}<form toolname="find_harbour" tooldescription="Find a harbour by name" action="/guide.md"><label>Name <input name="q"></label></form>`,
    "/llms.txt": `# Tidewell

> Tide tables for small harbours, with an API for boat clubs.

## Guides

- [Reading a table](/guide.md): Columns, units and datum
- [Spring and neap tides](/springs.md): Why the range changes
- [Storm surges](/surges.md): When the tables are wrong
- [Harbours](/harbours.md) - The harbours covered and their gauges

## API

- [Routes](/api.md): Every route, with example answers
- [Limits](/limits.md): Calls allowed in an hour
- [Changes](/changes.md)
- [Older versions](/v1/llms.txt): The index of version 1
`,
    "/guide.md": text("Guide", 2400),
    "/springs.md": text("Springs", 900),
    "/surges.md": (_, response) => response.send(page("Page not found")),
    "/harbours.md": text("Harbours", 5200),
    "/api.md": text("API", 3100),
    "/limits.md": text("Limits", 300),
    "/changes.md": text("Changes", 1200),
    "/v1/llms.txt": FILE.replace("Tide", "Tidewell 1"),
  });
  site.routes["/.well-known/agent-card.json"] = JSON.stringify({
    name: "Tidewell",
    description: "Tells the tides.",
    version: "1",
    protocolVersion: "0.3.0",
    url: `${site.url}agent`,
    capabilities: {},
    defaultInputModes: ["text/plain"],
    defaultOutputModes: ["text/plain"],
    skills: [],
  });
  return site;
}

/** `fresh`, because an earlier site may have had the same port. */
export async function validate(url, options = {}) {
  return (
    await fetch(`${BASE}/api/validate?${new URLSearchParams({ url, fresh: "true", ...options })}`)
  ).json();
}

/** The report of the jar's `check`. */
export function check(...words) {
  const command = ["-XX:TieredStopAtLevel=1", "-jar", process.env.JAR, "check", "--format", "json"];
  return json(spawn(process.env.JAVA ?? "java", [...command, ...words]).stdout);
}

const DISABLED_FEATURES = [
  // Each window would build its toolbar from web pages, which costs more than most tests do.
  "InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  // This list replaces Playwright's, which has these.
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay",
  "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch",
];

/** The resolver rule keeps the browser on loopback. */
export const launch = (...flags) =>
  chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: [
      `--disable-features=${DISABLED_FEATURES}`,
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ...flags,
    ],
  });
