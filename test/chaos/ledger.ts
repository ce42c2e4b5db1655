import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeIn, keys } from '../../server/store/redis/format.ts';

const RECEIPTS = 'part:receipts:';

export interface History {
  /** Of every commit, in the order written. */
  seqs: number[];
  /** By member and decision, the `seq` of each commit that applied a move. */
  moves: Map<string, number[]>;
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
  const matches = new Map<string, { number: number; decision: number } | null>();
  for (const [command, key, ...fields] of commandsIn(readFileSync(join(folder, name)))) {
    if (command !== 'HSET' || key !== keys.room(codeIn(key)) || fields[0] !== 'seq') continue;
    const valueOf = (field: string) => fields[fields.indexOf(field) + 1];
    const history = histories.get(codeIn(key)) ?? { seqs: [], moves: new Map() };
    histories.set(codeIn(key), history);
    const seq = Number(valueOf('seq'));
    history.seqs.push(seq);
    if (!fields.includes('part:table:0')) continue;
    const { match } = JSON.parse(valueOf('part:table:0'));
    const before = matches.get(key);
    // Within a match, the players of this run only move and chat.
    const isMove = before && before.number === match?.number && !fields.includes('part:chat');
    for (const field of isMove ? fields.filter((each) => each.startsWith(RECEIPTS)) : []) {
      if (!valueOf(field).endsWith(`:${seq}`)) continue;
      const move = `${field.slice(RECEIPTS.length)} ${before?.decision}`;
      history.moves.set(move, [...(history.moves.get(move) ?? []), seq]);
    }
    matches.set(key, match);
  }
  return histories;
}
