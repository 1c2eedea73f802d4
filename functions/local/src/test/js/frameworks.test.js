// Agents and pages as real frameworks make them, through the command line.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";
import { BaseAgent, createEvent, setLogger, toA2a } from "@google/adk";
import { check, page, startSite, validate } from "./support.js";

const root = (path) => new URL(`../../../../../${path}`, import.meta.url);

/** React has no build for browsers, so its modules get the few lines of CommonJS that they need. */
async function react() {
  const modules = {
    react: "react/cjs/react.production.js",
    scheduler: "scheduler/cjs/scheduler.production.js",
    "react-dom": "react-dom/cjs/react-dom.production.js",
    client: "react-dom/cjs/react-dom-client.production.js",
  };
  let code = "const loaded = {};";
  for (const [name, file] of Object.entries(modules)) {
    const source = await readFile(root(`node_modules/${file}`), "utf8");
    code += `((exports, require) => {${source}\n})(loaded["${name}"] = {}, (name) => loaded[name]);`;
  }
  return code;
}

const reactSite = async (props) =>
  startSite({
    "/": `${page("Tide")}<div id="root"></div><script src="/app.js"></script>`,
    "/app.js": `${await react()}
      const h = loaded.react.createElement;
      loaded.client.createRoot(document.getElementById("root")).render(
        h("form", { toolname: "find", tooldescription: "Finds a harbour", toolautosubmit: "", ${props} },
          h("label", null, "Name", h("input", { name: "q" }))));`,
  });

describe("frameworks", { concurrency: 2 }, () => {
  test("a React form is declared until it is run, with a warning if it cannot answer", async () => {
    const form = (answer) => reactSite(`onSubmit(event) { event.preventDefault(); ${answer} }`);
    const working = await form(`event.nativeEvent.respondWith(Promise.resolve("Quayside"))`);
    for (const [site, severity] of [
      [working, "info"],
      [await form(""), "warning"],
    ]) {
      const { webmcp, findings } = await validate(site.url);
      assert.equal(webmcp.status, "declared");
      assert.equal(
        findings.find(({ rule }) => rule === "webmcp-form-unanswered").severity,
        severity,
      );
    }
    assert.deepEqual((await check(working.url, "--try-tool", 'find={"q":"Quay"}')).webmcp.trials, [
      { name: "find", result: "answered", sent: '{"q":"Quay"}', detail: "Quayside" },
    ]);
  });

  test("an agent on Google's ADK is present, and runs only with --try", async () => {
    setLogger(null);
    let runs = 0;
    class Tides extends BaseAgent {
      async *runAsyncImpl({ invocationId }) {
        runs++;
        const content = { role: "model", parts: [{ text: "High tide is at noon." }] };
        yield createEvent({ invocationId, author: this.name, content });
      }
    }
    const site = await startSite();
    const { hostname: host, port } = new URL(site.url);
    const agent = new Tides({ name: "tides", description: "Tells the tides." });
    await toA2a(agent, { app: site.app, host, port: Number(port), allowUnauthenticated: true });

    const report = await validate(site.url, { try: "true" });
    assert.equal(report.a2a.status, "present");
    assert.deepEqual(
      report.findings.filter(({ severity }) => severity === "error"),
      [],
    );
    assert.equal(runs, 0);

    const { a2a } = await check(site.url, "--try");
    assert.match(a2a.trials[0].detail, /High tide is at noon/);
    assert.equal(runs, 1);
  });

  test("the guide's own files make a site that is present three times", async (t) => {
    const free = createServer().listen(0, "127.0.0.1");
    await once(free, "listening");
    const { port } = free.address();
    await once(free.close(), "close");

    const folder = await mkdtemp(join(tmpdir(), "guide"));
    t.after(() => rm(folder, { recursive: true }));
    const guide = await readFile(root("static/guides/layers.md"), "utf8");
    for (const [, name, code] of guide.matchAll(/^```\w+ (\S+)\n(.*?)^```/gms)) {
      await writeFile(join(folder, name), code.replaceAll("3000", port));
    }
    const server = spawn(process.execPath, ["server.mjs"], { cwd: folder });
    t.after(() => server.kill());
    await once(server.stdout, "data");

    for (const flags of [[], ["--try-tool", "show_tide"]]) {
      const report = await check(`localhost:${port}`, ...flags);
      const layers = [report.llmsTxt, report.webmcp, report.a2a];
      assert.deepEqual(
        layers.map(({ status }) => status),
        ["present", "present", "present"],
      );
      assert.deepEqual(
        report.findings.filter(({ severity }) => severity !== "info"),
        [],
      );
      assert.deepEqual(
        layers.flatMap(({ trials = [] }) => trials.map(({ result }) => result)),
        flags.length ? ["answered", "answered", "answered"] : [],
      );
    }
  });
});
