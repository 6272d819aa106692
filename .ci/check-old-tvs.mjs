// Fails if a TV's page needs more than Chromium 68, which Samsung's and LG's TVs of 2020 have. Run
// it from the top of the checkout. bundle.mjs rewrites newer syntax, and min() and max(). This
// looks up the rest, the APIs and the CSS, in MDN's tables of browser support.
//
// An API goes by its name alone, since a script does not say what it calls a method of. So a name
// passes if anything in Chromium 68 has it, or if the page's own code defines it, as a polyfill does,
// or tests for it, as in `"wakeLock" in navigator`.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { build } from "esbuild";
import postcss from "postcss";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const CHROME = 68;
const TEMPLATES = ["templates/tv.html", "templates/pairing/code.html"];
// A page is whole without these.
const OPTIONAL_CSS = ["color-scheme", "font-family", "overflow-anchor", "text-wrap"];

/** Whether MDN has an entry for it, and Chromium 68 lacks it. */
function isTooNew(feature) {
  const versions = [feature?.__compat?.support.chrome ?? []].flat();
  const hasIt = ({ version_added, flags, prefix, alternative_name }) =>
    !(flags || prefix || alternative_name) &&
    version_added &&
    Number.parseInt(version_added.replace("≤", ""), 10) <= CHROME;
  return versions.length > 0 && !versions.some(hasIt);
}

/** The names of globals and of members that only newer browsers have. */
function newerNames() {
  const [newer, old] = [new Set(), new Set()];
  const note = (name, feature) =>
    (isTooNew(feature) ? newer : old).add(name.replace(/_static$/, ""));
  for (const [name, owner] of Object.entries({ ...api, ...javascript.builtins })) {
    note(name, owner);
    for (const [member, feature] of Object.entries(owner)) note(member, feature);
  }
  return [...newer].filter((name) => /^\w+$/.test(name) && !old.has(name));
}

function scriptFaults(code) {
  const bare = code.replace(/"(?:[^"\\\n]|\\.)*"|^\s*\/\/.*/gm, '""');
  const namesIn = (pattern) => new Set([...bare.matchAll(pattern)].map((found) => found[1]));
  const called = namesIn(/\.(\w+)(?=\(|\.then\b)/g);
  const globals = namesIn(/(?<![.\w])([A-Z]\w+(?=[.(])|[a-z]+[A-Z]\w+(?=\()|globalThis)/g);
  const methods = namesIn(/(?:function |^\s*(?:async )?(?=\w+(?::|\(.*\) \{$)))(\w+)/gm);
  const variables = namesIn(/\b(?:class|function|var|let|const) (\w+)/g);
  const tested = new Set([...code.matchAll(/"(\w+)" in /g)].map((found) => found[1]));
  const isUsed = (name) =>
    (called.has(name) && !methods.has(name)) || (globals.has(name) && !variables.has(name));
  return newerNames().filter((name) => isUsed(name) && !tested.has(name));
}

/** What is too new in a declaration, or undefined. */
function newerPart({ prop, value }) {
  if (isTooNew(css.properties[prop])) return prop;
  const functions = [...value.matchAll(/([a-z-]+)\(/g)].map((found) => found[1]);
  const { types } = css;
  const entryOf = (name) => types[name] ?? types.gradient[name] ?? types.color[name];
  const keywords = value.match(/(?<![\w-])[a-z][a-z-]+(?![\w(-])/g) ?? [];
  return (
    functions.find((name) => isTooNew(entryOf(name))) ??
    keywords.find((word) => isTooNew(css.properties[prop]?.[word])) ??
    value.match(/\d([dsl]v[hw]|cq[whib]|r?lh)\b/)?.[1]
  );
}

/** A browser drops a value that it cannot read, and keeps the one before. With var() it does not. */
const hasFallback = (declaration) =>
  declaration.prop.startsWith(declaration.prev()?.prop) &&
  !declaration.prop.startsWith("--") &&
  !declaration.value.includes("var(");

/** Whether the next rule is the same one, for browsers that fail an @supports. */
function hasStandIn(rule) {
  const next = rule.next();
  return next?.params?.startsWith("not ") && next.first.selector === rule.selector;
}

const isUnderSupports = (node) =>
  node && (node.name === "supports" || isUnderSupports(node.parent));

function styleFaults(text) {
  const faults = [];
  postcss.parse(text).walk((node) => {
    if (isUnderSupports(node)) return;
    if (node.type === "atrule" && isTooNew(css["at-rules"][node.name]))
      faults.push(`@${node.name}`);
    if (node.type === "rule") {
      const pseudos = [...node.selector.matchAll(/:([a-z-]+)/g)].map((found) => found[1]);
      // No TV's page has anything to focus.
      const newer = pseudos.find(
        (name) => name !== "focus-visible" && isTooNew(css.selectors[name]),
      );
      if (newer) faults.push(`:${newer} in ${node.selector}`);
    }
    if (node.type !== "decl" || OPTIONAL_CSS.includes(node.prop) || hasFallback(node)) return;
    const inFlex = node.parent.some(({ prop, value }) => prop === "display" && /flex/.test(value));
    const shown = hasStandIn(node.parent)
      ? node.parent.next().first.nodes[node.parent.index(node)]
      : node;
    const newer = node.prop.endsWith("gap") && inFlex ? "a flex gap" : newerPart(shown);
    if (newer) faults.push(`${newer} in ${node.parent.selector} { ${node} }`);
  });
  return faults;
}

/** A script with all that it imports, now or later, as readable text. */
async function whole(script) {
  const options = { bundle: true, format: "esm", write: false };
  return (await build({ ...options, entryPoints: [`static/${script}`] })).outputFiles[0].text;
}

const bundleOf = JSON.parse(readFileSync("static/bundles/index.json", "utf8"));

async function pageFaults(template) {
  const named = (pattern, text) => [...text.matchAll(pattern)].map((found) => found[1]);
  const html = readFileSync(template, "utf8");
  const code = (await Promise.all(named(/static '(js\/.*?)'/g, html).map(whole))).join("\n");
  const sheets = [
    ...named(/static '(css\/.*?)'/g, html).map((sheet) => bundleOf[sheet]),
    ...named(/addStylesheet\("(.*?)"\)/g, code).map((name) => `bundles/on-demand/${name}.css`),
  ];
  const styles = sheets.map((sheet) => readFileSync(`static/${sheet}`, "utf8")).join("\n");
  return [...scriptFaults(code), ...styleFaults(styles)].map((fault) => `${template}: ${fault}`);
}

const faults = new Set((await Promise.all(TEMPLATES.map(pageFaults))).flat());
for (const fault of faults) console.error(fault);
if (faults.size > 0) {
  console.error(
    `Chromium ${CHROME} lacks these. Add a polyfill to static/js/lib/old-tvs.js, a plain value` +
      " just before the newer one, or an @supports rule around it.",
  );
  process.exitCode = 1;
}
