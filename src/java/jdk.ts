import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { Failure } from "../failure.ts";

export interface Jdk {
  home: string;
  /** The feature release, such as 17. */
  version: number;
  /** Differs between any two builds of the JDK. */
  release: string;
}

const OLDEST = 17;
const INSTALL: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "brew install --cask temurin@21",
  win32: "winget install EclipseAdoptium.Temurin.21.JDK",
};

export function toolOf(home: string, tool: string): string {
  return join(home, "bin", process.platform === "win32" ? `${tool}.exe` : tool);
}

/** The JDK that JAVA_HOME names, or else the first on the PATH that is new enough. */
export function findJdk(): Jdk {
  let tooOld: Jdk | undefined;
  for (const home of homes()) {
    if (!existsSync(toolOf(home, "javac")) || !existsSync(join(home, "release"))) continue;
    const release = readFileSync(join(home, "release"), "utf8");
    const jdk = {
      home: realpathSync(home),
      release,
      version: Number(/JAVA_VERSION="(?:1\.)?(\d+)/.exec(release)?.[1]),
    };
    if (jdk.version >= OLDEST) return jdk;
    tooOld ??= jdk;
  }
  const found = tooOld ? `the one in ${tooOld.home} is ${tooOld.version}` : "none is in JAVA_HOME or on the PATH";
  const install = INSTALL[process.platform] ?? "sudo apt install openjdk-17-jdk-headless";
  throw new Failure(`Marking needs a JDK, ${OLDEST} or later, and ${found}. Install one with: ${install}`);
}

export function findOnPath(program: string): string[] {
  const name = process.platform === "win32" ? `${program}.exe` : program;
  const folders = (process.env.PATH ?? "").split(delimiter).filter((folder) => folder !== "");
  return folders.map((folder) => join(folder, name)).filter((path) => existsSync(path));
}

function* homes(): Generator<string> {
  if (process.env.JAVA_HOME) yield process.env.JAVA_HOME;
  for (const javac of findOnPath("javac")) {
    yield dirname(dirname(realpathSync(javac)));
    // On macOS and under version managers, the PATH holds only a launcher.
    const { stderr } = spawnSync(javac, ["-J-XshowSettings:properties", "-version"], { encoding: "utf8" });
    const home = /java\.home = (.+)/.exec(stderr ?? "")?.[1];
    if (home) yield home.trim();
  }
}
