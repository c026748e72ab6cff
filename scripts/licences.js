// Writes the licence of every library in dist/, and lists them with their versions for an audit.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

/** These packages have others bundled inside them, whose notices we keep in notices/. CONTRIBUTING.md says how. */
const WITH_OTHERS_INSIDE = ["jiti"];

const HEADING = /^== (?<name>@?[^@\s]+)(?:@(?<version>\S+))? \((?<licence>.+)\) ==$/gm;

/** `files` are the paths of all that went into dist/. */
export function writeLicences(files) {
  const folders = new Set(files.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...new Set([...folders].sort().flatMap(noticesFor))].join("\n");
  const libraries = [...notices.matchAll(HEADING)].map(({ groups }) => groups);
  writeFileSync("dist/sbom.cdx.json", `${JSON.stringify(billOfMaterials(libraries), null, 2)}\n`);
  writeFileSync("dist/THIRD-PARTY-LICENSES.txt", notices);
}

function noticesFor(folder) {
  const { name, version, license } = manifestIn(folder);
  const file = readdirSync(folder).find((each) => /^(licen[cs]e|copying)/i.test(each));
  const own = file ? read(`${folder}/${file}`) : undefined;
  const keptPath = `scripts/notices/${name.replace("/", "+")}@${version}.txt`;
  const kept = existsSync(keptPath) ? read(keptPath) : undefined;
  if (!kept && (!own || WITH_OTHERS_INSIDE.includes(name))) {
    throw new Error(`${name} ${version} needs its licence notices in ${keptPath}. See CONTRIBUTING.md.`);
  }
  return [own && `== ${name}@${version} (${license}) ==\n\n${own}`, kept].filter(Boolean);
}

/** The list in CycloneDX's format, which vulnerability scanners read. */
function billOfMaterials(libraries) {
  const component = ({ name, version, licence }) => ({
    type: "library",
    name,
    version,
    purl: `pkg:npm/${name.replace("@", "%40")}${version ? `@${version}` : ""}`,
    licenses: [{ expression: licence }],
  });
  const { name, version } = manifestIn(".");
  const metadata = { component: { type: "application", name, version } };
  return { bomFormat: "CycloneDX", specVersion: "1.5", version: 1, metadata, components: libraries.map(component) };
}

const read = (path) => `${readFileSync(path, "utf8").trim()}\n`;
const manifestIn = (folder) => JSON.parse(read(`${folder}/package.json`));
