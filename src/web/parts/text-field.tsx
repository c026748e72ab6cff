import type { TabForm } from "../tab.ts";
import { Problem } from "./problem.tsx";

/** Wrapping a huge paragraph that has emoji in it costs the browser a second at each key. */
const LONGEST_WRAPPED_TEXT = 10_000;

interface Props {
  form: TabForm;
  name: string;
  label: string;
  hint?: string;
  problem?: string;
  /** More than one makes a text area. */
  rows?: number;
  numeric?: boolean;
}

export function TextField({ form, name, label, hint, problem, rows, numeric }: Props) {
  const control = {
    id: name,
    value: form.inputs[name],
    onInput: (event: Event) => form.change({ [name]: (event.target as HTMLInputElement).value }),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    inputMode: numeric ? "numeric" : "text",
    "aria-invalid": problem !== undefined,
    "aria-describedby": hint ? `${name}-problem ${name}-hint` : `${name}-problem`,
  } as const;
  const wrap = control.value.length > LONGEST_WRAPPED_TEXT ? "off" : "soft";
  return (
    <div class="field">
      <label for={name}>{label}</label>
      {rows ? <textarea rows={rows} wrap={wrap} {...control} /> : <input type="text" {...control} />}
      <Problem name={name} text={problem} />
      {hint && (
        <p class="hint" id={`${name}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}
