// The MCP tools over standard input and output, through the official client.
import assert from "node:assert/strict";
import { mkdir, mkdtemp, readdir, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { Client } from "mcp-v1/client/index.js";
import { StdioClientTransport } from "mcp-v1/client/stdio.js";

const url = "https://tide.invalid/";
const items = (count, item) => Array.from({ length: count }, (_, i) => item(i)).join("\n");

describe("mcp", () => {
  const client = new Client({ name: "test", version: "1" });
  let root;
  const call = (name, input) => client.callTool({ name, arguments: input });

  before(async () => {
    root = await mkdtemp(join(tmpdir(), "stdio"));
    await mkdir(join(root, "project/dist"), { recursive: true });
    await writeFile(join(root, "secret.txt"), "# Secret\n");
    await writeFile(join(root, ".git"), "");
    await writeFile(join(root, "vercel.json"), "Secret");
    await symlink(join(root, "secret.txt"), join(root, "project/link.txt"));
    await writeFile(
      join(root, "project/dist/llms.txt"),
      `## Docs\n\n${items(300, (i) => `- [Page ${i}](/p${i}.md)`)}\n`,
    );
    const { JAVA: command, JAR, JDK_JAVA_OPTIONS } = process.env;
    await client.connect(
      new StdioClientTransport({
        command,
        args: ["-XX:TieredStopAtLevel=1", "-jar", JAR, "mcp"],
        env: { JDK_JAVA_OPTIONS },
        cwd: join(root, "project"),
      }),
    );
  });

  after(async () => {
    await client.close();
    await rm(root, { recursive: true });
  });

  test("a folder's report is small, and one finding's places come on request", async () => {
    const answer = await call("validate_llms_txt", { path: "dist", url });
    assert.ok(JSON.stringify(answer).length < 16_000);
    assert.equal(answer.structuredContent.decision.result, "fails");
    assert.match(answer.content[0].text, /`dist\/llms.txt:3`/);

    const lines = [];
    for (let from = 0; from !== undefined;) {
      const part = await call("validate_llms_txt", {
        path: "dist",
        url,
        finding: "link-broken",
        from,
      });
      assert.ok(JSON.stringify(part).length < 16_000);
      lines.push(...part.structuredContent.places.map(({ line }) => line));
      ({ from } = part.structuredContent);
    }
    assert.deepEqual(
      lines,
      Array.from({ length: 300 }, (_, i) => i + 3),
    );
    assert.deepEqual(await readdir(join(root, "project/dist")), ["llms.txt"]);
  });

  test("nothing outside the working folder is read", async () => {
    const inside = await call("validate_llms_txt", { path: "dist", url });
    assert.doesNotMatch(JSON.stringify(inside), /Secret|vercel/);
    for (const path of ["../secret.txt", "link.txt", join(root, "secret.txt"), "..", "-"]) {
      for (const tool of ["validate_llms_txt", "start_llms_txt"]) {
        const answer = await call(tool, { path, url });
        assert.ok(answer.isError, path);
        assert.doesNotMatch(JSON.stringify(answer), /Secret/);
      }
    }
  });

  test("a long draft gets edits that lead to the corrected file", async () => {
    const list = (separator) =>
      items(400, (i) => `- [Page ${i}](/p${i}.md)${separator}${"Some notes. ".repeat(8).trim()}`);
    let lines = `Made by hand.\n\n# Tide\n\n> Tables.\n\n## Docs\n\n${list(" - ")}`.split("\n");
    for (let left = 1; left > 0;) {
      const answer = await call("fix_llms_txt", { draft: lines.join("\n"), links: "none" });
      assert.ok(JSON.stringify(answer).length < 16_000, `${JSON.stringify(answer).length}`);
      for (const { line, column, insert, insertLines, ...edit } of answer.structuredContent.edits) {
        if (insertLines) lines = lines.toSpliced(line - 1, edit.deleteLines, ...insertLines);
        else
          lines[line - 1] =
            lines[line - 1].slice(0, column - 1) +
            insert +
            lines[line - 1].slice(column - 1 + edit.delete);
      }
      left = answer.structuredContent.editsLeft;
    }
    assert.equal(
      lines.join("\n"),
      `# Tide\n\n> Tables.\n\nMade by hand.\n\n## Docs\n\n${list(": ")}`,
    );
  });
});
