interface Props {
  label: string;
  value: number;
  full: number;
  kind: 'health' | 'low' | 'enemy' | 'gold';
}

/** A bar whose pale trail lingers, to show how much was just lost. */
export function Meter({ label, value, full, kind }: Props) {
  return (
    <span
      class={`q-meter q-${kind}-meter`}
      role="meter"
      aria-label={label}
      aria-valuenow={Math.min(value, full)}
      aria-valuemin={0}
      aria-valuemax={full}
      aria-valuetext={String(value)}
      style={{ '--filled': Math.min(1, value / full) }}
    />
  );
}
