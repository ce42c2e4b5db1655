import { pino, type Logger } from 'pino';

/** Lines of JSON for a collector, or readable ones for a person at a terminal. */
export async function openLog(level: string): Promise<Logger> {
  if (!process.stdout.isTTY) return pino({ level });
  const { build } = await import('pino-pretty');
  return pino({ level }, build({ ignore: 'pid,hostname', sync: true }));
}
