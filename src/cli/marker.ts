import { constants } from "node:os";
import { findJdk } from "../java/jdk.ts";
import { Marker } from "../marking/marker.ts";

/** A signal would end the process at once. An exit first stops the JVMs and removes a half-built harness. */
function exitOn(signal: NodeJS.Signals): never {
  process.exit(128 + constants.signals[signal]);
}

export function startMarker(sandbox: boolean): Promise<Marker> {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, exitOn);
  return Marker.start({ sandbox });
}

/** A run that has nothing new to mark needs no JDK. */
export function javaVersion(): number | undefined {
  try {
    return findJdk().version;
  } catch {
    return undefined;
  }
}
