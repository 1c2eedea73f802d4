// Generated from Layers.ALL.
export const LAYERS = /** @type {const} */ ([
  { id: "llmsTxt", name: "llms.txt", audience: "For crawlers" },
  { id: "webmcp", name: "WebMCP", audience: "For agents in a browser" },
  { id: "a2a", name: "A2A", audience: "For other agents" },
]);
