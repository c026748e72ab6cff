import { constants } from "node:os";
import { findJdk } from "../java/jdk.ts";
import { Marker } from "../marking/marker.ts";

/** A signal would end the process at once. An exit first stops the JVMs and removes a half-built harness. */
function exitOn(signal: NodeJS.Signals): never {
  process.exit(128 + constants.signals[signal]);
}

/** `work` may ask for a marker any number of times, or never. It gets the same one, which is closed after it. */
export async function withMarker<Result>(
  sandbox: boolean,
  work: (marker: () => Promise<Marker>) => Promise<Result>,
): Promise<Result> {
  let started: Promise<Marker> | undefined;
  const start = () => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, exitOn);
    return Marker.start({ sandbox });
  };
  try {
    return await work(() => {
      started ??= start();
      return started;
    });
  } finally {
    (await started?.catch(() => undefined))?.close();
  }
}

/** A run that has nothing new to mark needs no JDK. */
export function javaVersion(): number | undefined {
  try {
    return findJdk().version;
  } catch {
    return undefined;
  }
}
