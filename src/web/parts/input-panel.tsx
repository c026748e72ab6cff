import type { ComponentChildren } from "preact";
import type { Sample, TabForm } from "../tab.ts";

/** A program's fields, with its samples under them. */
export function InputPanel({ form, children }: { form: TabForm; children: ComponentChildren }) {
  const isShown = ({ inputs }: Sample) => Object.keys(inputs).every((name) => inputs[name] === form.inputs[name]);
  return (
    <section class="panel question" aria-label="Input">
      {children}
      <fieldset class="samples">
        <legend>Samples</legend>
        <div class="row">
          {form.samples.map((sample) => (
            <button
              key={sample.label}
              type="button"
              aria-current={isShown(sample)}
              onClick={() => form.change(sample.inputs)}
            >
              {sample.label}
            </button>
          ))}
        </div>
        <p class="note" aria-live="polite">
          {form.samples.find(isShown)?.note}
        </p>
      </fieldset>
    </section>
  );
}
