import type { VNode } from 'preact';

interface Props<Value> {
  label: string;
  value: Value;
  /** Each label says what it sets, such as "60 seconds to write", since only screen readers are given `label`. */
  choices: { value: Value; label: string }[];
  /** Without it, the value is only shown. */
  onChange?: (value: Value) => unknown;
}

/** One of a game's options, in the lobby. */
export function Setting<Value extends string | number>({ label, value, choices, onChange }: Props<Value>): VNode {
  if (!onChange) {
    return (
      <p class="row">
        <span class="tag">{choices.find((choice) => choice.value === value)?.label}</span>
      </p>
    );
  }
  return (
    <select
      class="input"
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex]?.value ?? value)}
    >
      {choices.map((choice) => (
        <option key={choice.value} value={choice.value}>
          {choice.label}
        </option>
      ))}
    </select>
  );
}
