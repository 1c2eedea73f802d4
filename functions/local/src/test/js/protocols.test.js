// Our agent and our MCP server under the official clients, and our verdict on the official servers.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import { ClientFactory as Factory03 } from "a2a-v03/client";
import * as server03 from "a2a-v03/server";
import * as express03 from "a2a-v03/server/express";
import { SendMessageRequest, Task } from "a2a-v1";
import { ClientFactory as Factory1 } from "a2a-v1/client";
import * as server1 from "a2a-v1/server";
import * as express1 from "a2a-v1/server/express";
import { Client as Mcp2025 } from "mcp-v1/client/index.js";
import { StreamableHTTPClientTransport as Transport2025 } from "mcp-v1/client/streamableHttp.js";
import { Client as Mcp2026, StreamableHTTPClientTransport as Transport2026 } from "mcp-v2";
import { BASE, FILE, page, startSite, validate } from "./support.js";

const DRAFT = FILE.replace("# Tide", "#Tide");

test("A2A 0.3: a URL in a sentence, then the same task by its id", async () => {
  const client = await new Factory03().createFromUrl(BASE);
  const { url } = await startSite();
  const task = await client.sendMessage({
    message: {
      kind: "message",
      messageId: randomUUID(),
      role: "user",
      parts: [{ kind: "text", text: `Is the llms.txt of ${url} any good?` }],
    },
  });
  assert.deepEqual([task.status.state, task.artifacts[0].parts[1].data.score], ["completed", 100]);
  assert.deepEqual(await client.getTask({ id: task.id }), task);
  await assert.rejects(client.cancelTask({ id: task.id }), /already completed|cannot be canceled/);
  assert.equal((await validate(url, { fresh: "false" })).cached, true);
});

/** A site whose file lacks what its pages say. */
async function startBareSite() {
  const site = await startSite({
    "/llms.txt": "# Tide\n\n## Docs\n\n- [One](/a)\n",
    "/a": page("One"),
    "/b": page("Two"),
  });
  site.routes["/sitemap.xml"] = `${site.url}a\n${site.url}b`;
  return site.url;
}

test("A2A 1.0: each skill of the card works", async () => {
  const client = await new Factory1().createFromUrl(BASE);
  const send = async (data) => {
    const task = await client.sendMessage(
      SendMessageRequest.fromJSON({
        message: { messageId: randomUUID(), role: "ROLE_USER", parts: [{ data }] },
      }),
    );
    return Task.toJSON(task).artifacts[0].parts[1].data;
  };
  assert.deepEqual(
    (await client.getAgentCard()).skills.map(({ id }) => id),
    ["validate_llms_txt", "fix_llms_txt", "start_llms_txt"],
  );
  const bare = await startBareSite();
  assert.match((await send({ url: bare, starter: true })).text, /^# Tide/);
  assert.match((await send({ url: bare, improve: true })).improved, /All about One/);
  assert.equal((await send({ url: (await startSite()).url, timeoutSeconds: 20 })).score, 100);
  assert.equal((await send({ draft: DRAFT })).fixed, FILE);
});

for (const [name, Client, Transport, options] of [
  ["2025", Mcp2025, Transport2025, undefined],
  ["2026", Mcp2026, Transport2026, { versionNegotiation: { mode: { pin: "2026-07-28" } } }],
]) {
  test(`MCP ${name}: each tool of the list works`, async () => {
    const client = new Client({ name: "test", version: "1" }, options);
    await client.connect(new Transport(new URL(`${BASE}/mcp`)));
    assert.deepEqual(
      (await client.listTools()).tools.map((tool) => tool.name),
      ["validate_llms_txt", "fix_llms_txt", "start_llms_txt"],
    );
    const call = async (name, input) =>
      (await client.callTool({ name, arguments: input })).structuredContent;
    const url = await startBareSite();
    assert.match(
      (await call("validate_llms_txt", { url, improve: true, fresh: true })).improved,
      /All about One/,
    );
    const { text } = await call("start_llms_txt", { url });
    assert.equal((await call("fix_llms_txt", { url, draft: text })).llmsTxt.links.ok, 2);
    const result = await client.callTool({
      name: "validate_llms_txt",
      arguments: { url: (await startSite()).url },
    });
    assert.equal(result.structuredContent.score, 100, result.content[0].text);
    assert.match(result.content[0].text, /Score 100/);
    assert.equal(
      (await client.callTool({ name: "fix_llms_txt", arguments: { draft: DRAFT } }))
        .structuredContent.fixed,
      FILE,
    );
    assert.equal((await client.callTool({ name: "fix_llms_txt", arguments: {} })).isError, true);
    await client.close();
  });
}

for (const [version, sdk, handlers] of [
  ["0.3", server03, express03],
  ["1.0", server1, express1],
]) {
  for (const binding of ["JSONRPC", "HTTP+JSON"]) {
    test(`the official ${version} server over ${binding} is present, and runs nothing`, async () => {
      const site = await startSite();
      const url = `${site.url}agent`;
      const card = {
        name: "Tide",
        description: "Tells the tides.",
        version: "1",
        capabilities: {},
        defaultInputModes: ["text/plain"],
        defaultOutputModes: ["text/plain"],
        skills: [{ id: "tell", name: "Tell", description: "Tells.", tags: ["tides"] }],
        ...(version === "0.3"
          ? { protocolVersion: "0.3.0", url, preferredTransport: binding }
          : { supportedInterfaces: [{ url, protocolBinding: binding, protocolVersion: version }] }),
      };
      let runs = 0;
      const requestHandler = new sdk.DefaultRequestHandler(card, new sdk.InMemoryTaskStore(), {
        execute: async () => runs++,
      });
      site.routes["/.well-known/agent-card.json"] = JSON.stringify(card);
      site.app.use(
        "/agent",
        handlers[binding === "JSONRPC" ? "jsonRpcHandler" : "restHandler"]({
          requestHandler,
          userBuilder: handlers.UserBuilder.noAuthentication,
        }),
      );
      const { a2a, findings } = await validate(site.url);
      const faults = findings.filter(({ layer }) => layer === "a2a");
      assert.deepEqual([a2a.status, a2a.versions, faults, runs], ["present", [version], [], 0]);
    });
  }
}
