import { existsSync } from 'node:fs';
import { sanitise } from '../../client/terminal/sanitise.ts';
import type { Fault, News } from '../../shared/dev/state.ts';
import { readConfig } from '../config.ts';
import { startDevApp } from '../dev/app.ts';
import { watch } from '../dev/watch.ts';

function wordNews(news: News): string {
  switch (news.type) {
    case 'reloaded':
      return 'Reloaded.';
    case 'kept':
      return 'Reloaded. The match goes on.';
    case 'rebuilt':
      return 'The rules cannot show the old state, so its moves were played again.';
    case 'replayed':
      return 'The moves were played again.';
    case 'cut':
      return `The rules no longer allow move ${news.kept + 1}, so the match stops before it.`;
    case 'restarted':
      return 'The match could not be kept, so a new one has begun.';
    case 'stuck':
      return 'The rules cannot show this match. It is kept until they can.';
    case 'no-example':
      return `To play "${news.move}" at random, give its schema "examples" that the rules accept.`;
  }
}

function wordFault({ message, place }: Fault): string[] {
  const lines = message.split('\n');
  if (!place) return lines;
  const { file, line, column, source, firstLine } = place;
  return [...lines, `  at ${file}:${line}:${column}`, `  ${line} | ${source[line - firstLine]?.trim() ?? ''}`];
}

const print = (lines: string[]) => void process.stdout.write(`${sanitise(lines).join('\n')}\n`);

/** Serves one game for its author until the process is told to stop. */
export async function dev(path: string): Promise<void> {
  // No other setting is read, so none can lead to a real server's data or open this one to the network.
  const { PORT, PARLOUR_BOT_DELAY_MS } = process.env;
  const { url, session } = await startDevApp(path, readConfig({ PORT, PARLOUR_BOT_DELAY_MS }));
  await watch(() => session.reload());
  const { game, fault } = session.state;
  if (!game && !existsSync(path)) throw new Error(fault?.message);

  const stopping = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  print(['', `  ${game?.title ?? path} is open. Save a file to reload it.`, '', `  On this computer:  ${url}`, '']);
  if (fault) print(wordFault(fault));
  session.on('news', (news) => print([wordNews(news)])).on('fault', (latest) => print(wordFault(latest)));
  await stopping;
  session.close();
}
