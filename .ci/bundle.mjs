// Builds static/bundles/ from the scripts and style sheets that templates/ names, and from the
// sheets in static/css/on-demand/. Run it from the top of the checkout.
//
//   node .ci/bundle.mjs           writes the bundles; READABLE=1 leaves them unminified
//   node .ci/bundle.mjs --check   fails if they are stale
//
// A page's script becomes one file with all that it imports. Each `import()` becomes a file beside
// it. index.json lists the bundle of each source, and `{% static %}` links to that in its place.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix, relative } from "node:path";
import { build, transform } from "esbuild";
import postcss from "postcss";

const ROOT = process.cwd();
const STATIC = join(ROOT, "static");
const BUNDLES = join(STATIC, "bundles");
const PAGE_SCRIPT = /<script type="module" src="\{% static ['"](js\/[^'"]+)['"] %\}/g;
const PAGE_STYLES = /\{% static ['"](css\/pages\/[^'"]+)['"] %\}/g;
const ES5_SCRIPTS = ["js/lib/browser-check.js", "js/net/early.js"];
// What a TV loads must run on Chromium 68. check-old-tvs.mjs checks what is not rewritten here.
const FOR_OLD_TVS = /\/(tv|pairing|scan-page|on-demand)\b/;

const OPTIONS = {
  absWorkingDir: STATIC,
  bundle: true,
  charset: "utf8",
  format: "esm",
  logLevel: "warning",
  metafile: true,
  minify: !process.env.READABLE,
  outdir: "bundles",
  write: false,
  // Newer syntax is rewritten for these browsers, and what cannot be rewritten is an error.
  target: ["safari13.1", "chrome80"],
  // Both browsers have these. esbuild avoids them there because of gaps in rare forms.
  supported: {
    destructuring: true,
    "regexp-unicode-property-escapes": true,
    "template-literal": true,
  },
  logOverride: {
    bigint: "error",
    "unsupported-dynamic-import": "error",
    "unsupported-regexp": "error",
  },
};

const slashed = (path) => path.replaceAll("\\", "/");
const stem = (path) => posix.parse(path).name;

function filesIn(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

function namedInTemplates(pattern) {
  const texts = filesIn(join(ROOT, "templates")).map((path) => readFileSync(path, "utf8"));
  return [...new Set([...texts.join("").matchAll(pattern)].map((found) => found[1]))].sort();
}

const onDemandStyles = () =>
  filesIn(join(STATIC, "css", "on-demand")).map((path) => slashed(relative(STATIC, path)));

/** The modules that a page loads at once: its script, and all that this imports statically. */
async function loadedAtOnce(script) {
  const { metafile } = await build({ ...OPTIONS, entryPoints: [script], logLevel: "error" });
  const modules = new Set([script]);
  for (const module of modules) {
    for (const { kind, path } of metafile.inputs[module].imports) {
      if (kind === "import-statement" && path in metafile.inputs) modules.add(path);
    }
  }
  return modules;
}

/**
 * esbuild makes a file for each set of entry points that share a module, which would cut a page's
 * script into dozens. With every later module importing the page's script, it stays one file.
 */
const keepInOneFile = (script, atOnce) => ({
  name: "keep-in-one-file",
  setup({ onLoad, onResolve }) {
    const importPage = `import ${JSON.stringify(join(STATIC, script))};`;
    const nameOf = (path) => slashed(relative(STATIC, path));

    // A module that is there already is handed out by a stand-in, so that it is no entry point.
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      const name = nameOf(join(resolveDir, path));
      if (kind === "dynamic-import" && atOnce.has(name)) return { path: name, namespace: "loaded" };
    });
    onLoad({ filter: /./, namespace: "loaded" }, ({ path }) => ({
      contents: `${importPage} export * from "./${path}";`,
      resolveDir: STATIC,
    }));

    onLoad({ filter: /\.js$/, namespace: "file" }, ({ path }) => {
      // Style sheets and media are found from where the source is, two folders above any bundle.
      const sourceUrl = `new URL("../../${nameOf(path)}", import.meta.url).href`;
      const source = readFileSync(path, "utf8").replaceAll("import.meta.url", sourceUrl);
      return { contents: atOnce.has(nameOf(path)) ? source : `${source}\n${importPage}` };
    });
  },
});

/** Names files for their sources. esbuild's hashes would rename all of them at every change. */
function namesFor(outputs, script) {
  const holdsPage = (path) => script in outputs[path].inputs;
  const sourceOf = (path) => outputs[path].entryPoint ?? Object.keys(outputs[path].inputs).pop();
  const names = new Map([[Object.keys(outputs).find(holdsPage), "main.js"]]);
  const others = Object.keys(outputs)
    .filter((path) => !holdsPage(path) && outputs[path].entryPoint !== script)
    .map((path) => ({ path, source: (sourceOf(path) ?? "empty").replace(/^loaded:/, "") }))
    .sort((a, b) => (a.source < b.source ? -1 : Number(a.source > b.source)));
  for (const { path, source } of others) {
    const base = outputs[path].entryPoint ? stem(source) : `with-${stem(source)}`;
    const isTaken = (name) => [...names.values()].includes(name);
    let name = `${base}.js`;
    for (let count = 2; isTaken(name); count++) name = `${base}-${count}.js`;
    names.set(path, name);
  }
  return names;
}

/** In js/pages/, table/main.js goes to table/main.js and history/rounds.js to history-rounds/. */
async function bundleScript(script) {
  const folder = script.replace(/^js\/pages\/|(\/main)?\.js$/g, "").replaceAll("/", "-");
  const { metafile, outputFiles } = await build({
    ...OPTIONS,
    entryPoints: [script],
    ...(FOR_OLD_TVS.test(script) && { target: ["safari13.1", "chrome68"] }),
    splitting: true,
    plugins: [keepInOneFile(script, await loadedAtOnce(script))],
  });
  const names = namesFor(metafile.outputs, script);
  const renamed = (link, file) =>
    names.has(`bundles/${file}`) ? `"./${names.get(`bundles/${file}`)}"` : link;
  const files = outputFiles
    .map(({ path, text }) => [names.get(slashed(relative(STATIC, path))), text])
    .filter(([name]) => name)
    .map(([name, text]) => [`${folder}/${name}`, text.replace(/"\.\/([^"]+\.js)"/g, renamed)]);
  return { source: script, bundle: `${folder}/main.js`, files };
}

/** The value with each min() and max() replaced by its first argument. */
function firstArguments(value) {
  const call = /(?<![\w-])(?:min|max)\(/.exec(value);
  if (!call) return value;
  const start = call.index + call[0].length;
  let end = start;
  for (let depth = 1; depth > 0; end++) depth += { "(": 1, ")": -1 }[value[end]] ?? 0;
  const [first] = postcss.list.comma(value.slice(start, end - 1));
  return firstArguments(`${value.slice(0, call.index)}calc(${first})${value.slice(end)}`);
}

/** Chromium has min() and max() from 79. Before that, it gets a copy of the rule without them. */
function withStandIns(text) {
  const sheet = postcss.parse(text);
  const rules = [];
  sheet.walkRules((rule) => {
    if (rule.some(({ value }) => value && firstArguments(value) !== value)) rules.push(rule);
  });
  for (const rule of rules) {
    const copy = rule.clone();
    copy.walkDecls((declaration) => {
      declaration.value = firstArguments(declaration.value);
    });
    rule.after(postcss.atRule({ name: "supports", params: "not (top:min(0px,0px))" }).append(copy));
  }
  return sheet.toString();
}

/** Makes one file of a sheet, the sheets that it imports, and their pictures. */
async function bundleStyles(sheet) {
  const { outputFiles } = await build({
    ...OPTIONS,
    entryPoints: [sheet],
    loader: { ".svg": "dataurl" },
  });
  const [{ text }] = outputFiles;
  const bundle = sheet.replace(/^css\/(pages\/)?/, "");
  return {
    source: sheet,
    bundle,
    files: [[bundle, FOR_OLD_TVS.test(sheet) ? withStandIns(text) : text]],
  };
}

/** It runs even in a browser that is too old for the rest, and is served as written. */
async function verifyES5(script) {
  const source = readFileSync(join(STATIC, script), "utf8");
  const [old, asWritten] = await Promise.all(
    ["es5", "esnext"].map((target) => transform(source, { target, sourcefile: script })),
  );
  if (old.code !== asWritten.code) throw new Error(`static/${script} must be written in ES5.`);
}

async function bundleAll() {
  await Promise.all(ES5_SCRIPTS.map(verifyES5));
  const results = await Promise.all([
    ...namedInTemplates(PAGE_SCRIPT).map(bundleScript),
    ...[...namedInTemplates(PAGE_STYLES), ...onDemandStyles()].map(bundleStyles),
  ]);
  const index = Object.fromEntries(results.map((each) => [each.source, `bundles/${each.bundle}`]));
  const files = [
    ...results.flatMap((each) => each.files),
    ["index.json", `${JSON.stringify(index, null, 2)}\n`],
  ];
  return new Map(files.map(([name, text]) => [join(BUNDLES, name), text]));
}

const wanted = await bundleAll().catch((error) => {
  // A failed build has printed its errors already.
  if (!error.message.startsWith("Build failed")) console.error(error.message);
  process.exit(1);
});
const stale = [...new Set([...filesIn(BUNDLES), ...wanted.keys()])].filter(
  (path) => !existsSync(path) || readFileSync(path, "utf8") !== wanted.get(path),
);
if (process.argv.includes("--check")) {
  for (const path of stale) console.error(`${relative(ROOT, path)} is stale. Run: make bundles`);
  process.exitCode = stale.length > 0 ? 1 : 0;
} else {
  for (const path of stale) {
    mkdirSync(dirname(path), { recursive: true });
    if (wanted.has(path)) writeFileSync(path, wanted.get(path));
    else rmSync(path);
  }
}
