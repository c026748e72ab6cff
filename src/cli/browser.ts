import { spawn } from "node:child_process";

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ["open"],
  win32: ["rundll32", "url.dll,FileProtocolHandler"],
};
/** Some openers last as long as the browser. One that has not failed by now has worked. */
const OPENER_PATIENCE_MS = 2000;

/** Opens a file or an address, and says whether that worked. */
export function openInBrowser(path: string): Promise<boolean> {
  const [command, ...options] = OPENERS[process.platform] ?? ["xdg-open"];
  return new Promise((resolve) => {
    const opener = spawn(command, [...options, path], { stdio: "ignore", detached: true });
    opener.on("error", () => resolve(false));
    opener.on("exit", (status) => resolve(status === 0));
    setTimeout(() => {
      opener.unref();
      resolve(true);
    }, OPENER_PATIENCE_MS).unref();
  });
}
