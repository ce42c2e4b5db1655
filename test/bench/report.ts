import { availableParallelism, cpus, loadavg, totalmem, type } from 'node:os';
import { median } from './statistics.ts';

export const KIB = 1024;
export const MIB = 1024 * KIB;

export const figure = (value: number) =>
  value.toLocaleString('en', Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });

/** The median, then the least and the greatest. */
export const spread = (values: number[]) =>
  figure(median(values)) +
  (values.length > 1 ? ` (${figure(Math.min(...values))} to ${figure(Math.max(...values))})` : '');

export const hardware = () =>
  `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${Math.round(totalmem() / KIB / MIB)} GiB, ` +
  `${type()}, Node ${process.versions.node}`;

export function printMachine(): void {
  console.log(`${hardware()}. Load average at the start: ${figure(loadavg()[0])}.`);
  console.log('A figure is the median of its rounds, with the least and the greatest in brackets.');
}

/** As Markdown. */
export function printTable(title: string, head: string[], rows: string[][]): void {
  const widths = head.map((_, at) => Math.max(...[head, ...rows].map((row) => row[at].length)));
  const lines = [head, widths.map((width) => '-'.repeat(width)), ...rows].map(
    (row) => `| ${row.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`,
  );
  console.log(`\n## ${title}\n\n${lines.join('\n')}\n`);
}

/** Differences under a quarter are noise, so this is what "no more than" allows between two runs of like work. */
export const LEVEL = 1.25;

/** A miss makes the run's exit status 1. */
export function printVerdict(holds: boolean, text: string): void {
  if (!holds) process.exitCode = 1;
  console.log(`- ${holds ? 'holds' : 'MISSED'}: ${text}`);
}

/** For ratios that were each taken within a round. */
export const printRatio = (name: string, ratios: number[], most: number) =>
  printVerdict(median(ratios) <= most, `${name}: ${spread(ratios)}, at most ${most}`);

export function printTarget(name: string, value: number, against: number, most: number): void {
  const ratio = `${figure(value)} / ${figure(against)} = ${(value / against).toFixed(2)}`;
  printVerdict(against > 0 && value <= most * against, `${name}: ${ratio}, at most ${most}`);
}
