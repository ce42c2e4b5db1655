import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeIn, keys } from '../../server/store/redis/format.ts';

const RECEIPTS = 'part:receipts:';

export interface History {
  /** In the order written. A commit may hold several changes, and has the `seq` of its last. */
  commits: { follows: number; seq: number; changesTable: boolean }[];
  /** By member, each intent that was applied, with the `seq` of every time that it was. */
  receipts: Map<string, Map<string, Set<number>>>;
}

function* commandsIn(file: Buffer): Generator<string[]> {
  let at = 0;
  const readNumber = () => {
    const end = file.indexOf('\r\n', at);
    const number = Number(file.toString('latin1', at + 1, end));
    at = end + 2;
    return number;
  };
  const readText = () => {
    const length = readNumber();
    at += length + 2;
    return file.toString('utf8', at - length - 2, at - 2);
  };
  while (at < file.length) yield Array.from({ length: readNumber() }, readText);
}

/** Every room's whole history, from the append-only file of a Redis that has never rewritten it. */
export function readLedger(redisDir: string): Map<string, History> {
  const folder = join(redisDir, 'appendonlydir');
  const [name] = readdirSync(folder).filter((each) => each.endsWith('.incr.aof'));
  const histories = new Map<string, History>();
  for (const [command, key, ...fields] of commandsIn(readFileSync(join(folder, name)))) {
    if (command !== 'HSET' || key !== keys.room(codeIn(key)) || fields[0] !== 'seq') continue;
    const valueOf = (field: string) => fields[fields.indexOf(field) + 1];
    const history: History = histories.get(codeIn(key)) ?? { commits: [], receipts: new Map() };
    histories.set(codeIn(key), history);
    const { follows = 0 } = JSON.parse(valueOf('part:head'));
    history.commits.push({ follows, seq: Number(valueOf('seq')), changesTable: fields.includes('part:table:0') });
    for (const field of fields.filter((each) => each.startsWith(RECEIPTS))) {
      const member = field.slice(RECEIPTS.length);
      const intents = history.receipts.get(member) ?? new Map<string, Set<number>>();
      history.receipts.set(member, intents);
      for (const [tag, seq] of JSON.parse(valueOf(field))) intents.set(tag, new Set(intents.get(tag)).add(seq));
    }
  }
  return histories;
}
