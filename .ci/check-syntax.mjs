// Holds static/js to the syntax that Safari 13.1 and Chrome 80 can read, and the script that turns
// older browsers away to ES5. Usage: node .ci/check-syntax.mjs [FOLDER]

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "acorn";

const folder = process.argv[2] ?? fileURLToPath(new URL("../static/js", import.meta.url));

/** ES2020 that Safari 13.1 lacks. */
function lateArrival(node) {
  if (node.bigint) return "BigInt";
  if (node.type === "ExportAllDeclaration" && node.exported) return "export * as";
  return /\(\?<[=!]/.test(node.regex?.pattern ?? "") ? "Lookbehind" : null;
}

function* nodesOf(value) {
  if (value === null || typeof value !== "object") return;
  if (value.type) yield value;
  for (const child of Object.values(value)) yield* nodesOf(child);
}

function problemsOf(path) {
  const level =
    basename(path) === "browser-check.js"
      ? { ecmaVersion: 5 }
      : { ecmaVersion: 2020, sourceType: "module" };
  try {
    const tree = parse(readFileSync(path, "utf8"), { ...level, locations: true });
    return [...nodesOf(tree)]
      .filter(lateArrival)
      .map((node) => `${lateArrival(node)} is not in Safari 13.1 (line ${node.loc.start.line})`);
  } catch (error) {
    return [`${error.message}: not ES${level.ecmaVersion}`];
  }
}

const paths = readdirSync(folder, { recursive: true })
  .filter((name) => name.endsWith(".js"))
  .map((name) => join(folder, name));
const problems = paths.flatMap((path) => problemsOf(path).map((text) => `${path}: ${text}`));
if (paths.length === 0) problems.push(`${folder}: no scripts`);
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
