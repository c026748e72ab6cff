import { quote } from "../text.ts";
import type { Inputs, Tab } from "./tab.ts";
import { TABS } from "./tabs/index.ts";

/** Browsers refuse an address of a megabyte or two. */
const LONGEST_ADDRESS = 500_000;

export interface ParsedAddress {
  tab: Tab;
  inputs: Inputs;
  /** What is wrong with the link, if it was mistyped. */
  mistake?: string;
}

/** Reads `#uno?card=5r`. An input that it leaves out comes from the program's first sample, never from earlier typing. */
export function readAddress(hash: string): ParsedAddress {
  const [, id, query] = /^#?([^?]*)(.*)/s.exec(hash) ?? [];
  const tab = id === "" ? TABS[0] : TABS.find((each) => each.id === id.toLowerCase());
  if (!tab) {
    const mistake = `This link names ${quote(id)}, which is not a program. The programs are ${TABS.map((each) => each.id).join(", ")}.`;
    return { tab: TABS[0], inputs: TABS[0].samples[0].inputs, mistake };
  }

  const inputs = { ...tab.samples[0].inputs };
  let mistake: string | undefined;
  for (const [name, value] of new URLSearchParams(query)) {
    if (Object.hasOwn(inputs, name)) inputs[name] = value;
    else mistake ??= `This link's ${quote(name)} was left out: ${tab.id} takes only ${Object.keys(inputs).join(", ")}.`;
  }
  return { tab, inputs, mistake };
}

/** Gives `undefined` if the inputs are too long for an address. */
export function addressOf(tab: Tab, inputs: Inputs): string | undefined {
  // A chat program takes a last "." for the end of the sentence, and "*" and "_" for emphasis.
  const query = String(new URLSearchParams(inputs)).replace(/[*_]|[.+-]$/g, (sign) => {
    return sign === "+" ? "%20" : `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
  });
  const address = `#${tab.id}?${query}`;
  return address.length <= LONGEST_ADDRESS ? address : undefined;
}
