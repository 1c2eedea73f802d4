// Generated from Layers.ALL.
export const LAYERS = /** @type {const} */ ([
  { id: "llmsTxt", name: "llms.txt", audience: "For crawlers", isOptional: false },
  { id: "webmcp", name: "WebMCP", audience: "For agents in a browser", isOptional: false },
  { id: "a2a", name: "A2A", audience: "For other agents", isOptional: false },
  { id: "mcp", name: "MCP", audience: "For assistants with tools", isOptional: true },
  { id: "skills", name: "Agent Skills", audience: "For coding agents", isOptional: true },
  { id: "apiCatalog", name: "API catalog", audience: "For programs", isOptional: true },
]);
