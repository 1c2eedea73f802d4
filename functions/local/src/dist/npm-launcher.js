#!/usr/bin/env node
// Starts the program from the package for this platform, which npm has installed beside this one.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { dirname, join } from "node:path";

const MAIN = "llmstxt.validator/llmstxt.validator.internal.local.Main";
const platform = `llms-txt-validator-${process.platform}-${process.arch}`;

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`error: ${message}`);
  process.exit(2);
}

function home() {
  try {
    return dirname(createRequire(import.meta.url).resolve(`${platform}/package.json`));
  } catch {
    fail(
      `The package ${platform} is not installed. Install again without --omit=optional. ` +
        "On a system that has no such package, such as Alpine Linux, use the jar.",
    );
  }
}

const [program, ...first] =
  process.platform === "win32"
    ? [join(home(), "runtime/bin/java.exe"), "-m", MAIN]
    : ["/bin/sh", join(home(), "bin/llms-txt-validator")];
const child = spawn(program, [...first, ...process.argv.slice(2)], { stdio: "inherit" });
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
  process.on(signal, () => child.kill(signal));
}
child.on("error", (error) => fail(`${program} did not start: ${error.message}`));
child.on("exit", (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));
