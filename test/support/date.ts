/** The environment for a program whose system has a wrong date. */
export function dateOffBy(days: number) {
  const shift = `const { now } = Date; Date.now = () => now() + ${days * 86_400_000};`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(shift)}` };
}
