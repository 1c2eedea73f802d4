// The page's imperative WebMCP tool. The declarative one is the form itself.

import { messageOf, validate } from "./api.js";

/** @typedef {{modelContext?: {registerTool(tool: object): Promise<void> | undefined}}} ToolHost */

/** @param {string} text */
const asText = (text) => ({ content: [{ type: "text", text }] });

/**
 * The browser does not hold the input to the schema.
 * @param {{url?: unknown, improve?: unknown} | undefined} input
 */
async function execute(input) {
  try {
    return asText(
      JSON.stringify(
        await validate({
          url: typeof input?.url === "string" ? input.url : "",
          improve: String(input?.improve === true),
        }),
      ),
    );
  } catch (error) {
    return { ...asText(messageOf(error)), isError: true };
  }
}

/** Does nothing in a browser without WebMCP. */
export async function registerTool() {
  const context =
    /** @type {ToolHost} */ (document).modelContext ??
    /** @type {ToolHost} */ (navigator).modelContext;
  await context?.registerTool({
    name: "validate_llms_txt",
    description: "Validate a website's llms.txt; returns a 0-100 score and findings.",
    inputSchema: {
      type: "object",
      properties: {
        url: { type: "string", description: "Domain or URL to validate" },
        improve: {
          type: "boolean",
          description: "Also return the file improved with the site's own words",
        },
      },
      required: ["url"],
    },
    annotations: { readOnlyHint: true, untrustedContentHint: true },
    execute,
  });
}
