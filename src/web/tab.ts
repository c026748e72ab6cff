import type { FunctionComponent } from "preact";

/** What is in a program's fields, by name, as it was typed. */
export type Inputs = Record<string, string>;

export interface Sample {
  label: string;
  inputs: Inputs;
  /** Shown while the fields hold this sample. */
  note?: string;
}

export interface TabForm {
  inputs: Inputs;
  samples: Sample[];
  change(changes: Inputs): void;
}

/** One of the seven programs, as the page shows it. */
export interface Tab {
  /** Its name on the command line, and in the address. */
  id: string;
  title: string;
  handout: string;
  summary: string;
  /** The first fills the fields at the start, so it names every one of them. */
  samples: Sample[];
  View: FunctionComponent<{ form: TabForm }>;
}
