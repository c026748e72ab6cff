import type { ComponentChildren } from "preact";
import type { Inputs, TabForm } from "../tab.ts";
import { Problem } from "./problem.tsx";

interface Props {
  form: TabForm;
  /** The input that a choice sets. */
  name: string;
  label: string;
  options: { value: string; label: string; picture?: ComponentChildren }[];
  chosen: string | undefined;
  look?: "segments" | "deck" | "alphabet";
  problem?: string;
  /** Other inputs to set along with a choice. */
  alsoSets?: (value: string) => Inputs;
}

/** Whatever they look like, these are radio buttons: the Tab key stops at the group, and the arrow keys move within it. */
export function Choice({ form, name, label, options, chosen, look = "segments", problem, alsoSets }: Props) {
  const group = `${name}-choice`;
  return (
    <fieldset class="choice" aria-describedby={`${group}-problem`}>
      <legend>{label}</legend>
      <div class={look}>
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={group}
              aria-label={option.label}
              checked={option.value === chosen}
              onChange={() => form.change({ ...alsoSets?.(option.value), [name]: option.value })}
            />
            <span aria-hidden="true">{option.picture ?? option.label}</span>
          </label>
        ))}
      </div>
      <Problem name={group} text={problem} />
    </fieldset>
  );
}
