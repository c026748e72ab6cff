import type { ComponentChildren } from "preact";
import type { Form } from "../program.ts";
import { Problem } from "./problem.tsx";

interface Props {
  form: Form;
  /** The input that a choice sets. */
  name: string;
  label: string;
  options: { value: string; label: string; picture?: ComponentChildren }[];
  chosen: string | undefined;
  look?: "segments" | "deck" | "alphabet";
  problem?: string;
}

/** Radio buttons under any look: one stop for the Tab key, and the arrows move within. */
export function Choice({ form, name, label, options, chosen, look = "segments", problem }: Props) {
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
              onChange={() => form.change({ [name]: option.value })}
            />
            <span aria-hidden="true">{option.picture ?? option.label}</span>
          </label>
        ))}
      </div>
      <Problem name={group} text={problem} />
    </fieldset>
  );
}
