// Other sites' MCP servers, built on the official SDKs of both generations.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import express from "express";
import { McpServer as Server2025 } from "mcp-v1/server/mcp.js";
import { StreamableHTTPServerTransport } from "mcp-v1/server/streamableHttp.js";
import { createMcpHandler, McpServer as Server2026 } from "mcp-v2-server";
import { check, startSite, validate } from "./support.js";

async function startSiteWithCard() {
  const site = await startSite({
    "/.well-known/ai-catalog.json": JSON.stringify({
      specVersion: "1.0",
      entries: [{ type: "application/mcp-server-card+json", url: "/card.json" }],
    }),
    "/card.json": JSON.stringify({
      name: "test.tide/tides",
      remotes: [{ type: "streamable-http", url: "/mcp" }],
    }),
  });
  site.app.use(express.json());
  return site;
}

/** A server with one tool, which notes each call of it. */
function withTool(Server, calls) {
  const server = new Server({ name: "tides", version: "1" });
  server.registerTool(
    "tell",
    { description: "Tells the tide." },
    () => (calls.push("tell"), { content: [] }),
  );
  return server;
}

for (const enableJsonResponse of [false, true]) {
  test(`a server of 2025 with sessions, answering in ${enableJsonResponse ? "JSON" : "events"}`, async () => {
    const site = await startSiteWithCard();
    const events = [];
    const transport = new StreamableHTTPServerTransport({
      enableJsonResponse,
      sessionIdGenerator: randomUUID,
      onsessioninitialized: () => events.push("opened"),
      onsessionclosed: () => events.push("closed"),
    });
    await withTool(Server2025, events).connect(transport);
    site.app.all("/mcp", (request, response) =>
      transport.handleRequest(request, response, request.body),
    );
    const { mcp } = await validate(site.url);
    assert.deepEqual(
      [mcp.status, mcp.offers[0].tools, events],
      ["present", ["tell"], ["opened", "closed"]],
    );
  });
}

test("a server that speaks only the protocol of 2026", async () => {
  const site = await startSiteWithCard();
  const calls = [];
  const handler = createMcpHandler(() => withTool(Server2026, calls), { legacy: "reject" });
  site.app.post("/mcp", async ({ headers, body }, response) => {
    const answer = await handler.fetch(
      new Request(`${site.url}mcp`, { method: "POST", headers, body: JSON.stringify(body) }),
    );
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
  });
  const { mcp } = await validate(site.url);
  assert.deepEqual([mcp.status, mcp.offers[0].tools, calls], ["present", ["tell"], []]);
  assert.match(mcp.summary, /2026-07-28/);
});

test("a stream that stays open is read only up to the reply", async () => {
  const site = await startSiteWithCard();
  site.app.post("/mcp", ({ body: { id } }, response) => {
    response
      .type("text/event-stream")
      .write(`: hello\r\n\r\ndata: {"method": "notifications/message"}\r\n\r\n`);
    const result = { protocolVersion: "2025-11-25" };
    response.write(`data: ${JSON.stringify({ id, result })}\r\n\r\n`);
  });
  assert.equal((await validate(site.url)).mcp.status, "present");
});

test("a dead server costs no points, and is checked by the command line too", async () => {
  const { url } = await startSiteWithCard();
  const { score, mcp, findings } = await check(url, "--layers", "mcp");
  assert.deepEqual([score, mcp.status, findings[0].rule], [100, "broken", "mcp-endpoint-dead"]);
});
