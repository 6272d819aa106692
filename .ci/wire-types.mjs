// Turns the JSON Schema on standard input, from tools/wire_schema.py, into the pages' types.
// With --check it writes nothing, and fails if the committed file differs.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const TYPES = new URL("../static/js/lib/wire.d.ts", import.meta.url);

const wanted = await compile(await json(process.stdin), "Wire", {
  additionalProperties: false,
  bannerComment: "// Generated from the server's Structs by `make types`. Do not edit.",
  style: { printWidth: 100 },
});
if (!existsSync(TYPES) || readFileSync(TYPES, "utf8") !== wanted) {
  if (process.argv.includes("--check")) {
    console.error("static/js/lib/wire.d.ts is stale. Run: make types");
    process.exitCode = 1;
  } else {
    writeFileSync(TYPES, wanted);
  }
}
