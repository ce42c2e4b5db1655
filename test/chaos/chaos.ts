import assert from 'node:assert/strict';
import { seededDice } from '../../server/chance.ts';
import { eventually } from '../support/eventually.ts';
import { startNodes, type Nodes } from '../support/nodes.ts';
import { readLedger, type History } from './ledger.ts';
import { seatParty, type Evening, type Lineup, type Party } from './party.ts';

export interface Plan {
  rooms: number;
  /** How often each kind of fault strikes. */
  rounds: number;
  thinkMs: number;
  seed: string;
  /** The longest wait for any one thing. */
  patienceMs: number;
  onFault?(name: string, acknowledged: number): void;
}

const lineups: Lineup[] = [
  { game: 'connect-four', people: 2 },
  { game: 'tea-party', people: 3 },
  { game: 'quest', people: 3 },
  { game: 'connect-four', people: 1, bot: { kind: 'random', seed: 1 } },
  { game: 'tea-party', people: 2, bot: { kind: 'perfect' } },
];

function faultsOf({ nodes, redis, cable, balancer }: Nodes, { dice }: Evening) {
  return {
    'a node is killed': () => nodes[dice(nodes.length)].restart(),
    async 'Redis is killed'() {
      await redis.kill();
      await redis.start();
    },
    'the nodes are cut off from Redis': () => cable.cut(),
    'some players are cut off': () => balancer.cutSome(() => dice(8) === 0),
  };
}

function check(party: Party, history: History | undefined): void {
  const [{ room, chat }, ...others] = party.players;
  assert(room && history, `Room ${party.code} is not in the ledger.`);
  assert.deepEqual(party.faults, []);
  const { commits, receipts } = history;
  assert.deepEqual([...commits.map(({ follows }) => follows), room.seq], [0, ...commits.map(({ seq }) => seq)]);

  // An intent that was applied twice would be stored at two numbers, and acknowledged at one.
  const stored = [...receipts].flatMap(([member, intents]) =>
    [...intents.values()].flatMap((seqs) => [...seqs].map((seq) => `${member} ${seq}`)),
  );
  assert.deepEqual(stored.sort(), party.acknowledged.map(({ member, seq }) => `${member} ${seq}`).sort());
  for (const move of party.acknowledged.filter(({ type }) => type === 'move')) {
    assert(commits.find(({ seq }) => seq >= move.seq)?.changesTable, `The move at ${move.seq} changed nothing.`);
  }
  for (const other of others) assert.deepEqual([other.room, other.chat], [room, chat]);
}

/**
 * Three nodes play every game while faults strike; then the faults stop. Throws unless every match finishes, a room's
 * members all end on the same state, and the intents in Redis's own log are exactly the acknowledged ones, once each.
 */
export async function runChaos({ rooms, rounds, thinkMs, seed, patienceMs, onFault }: Plan) {
  const cluster = await startNodes(3, { LOG_LEVEL: 'error' }, { 'auto-aof-rewrite-percentage': 0 });
  const evening: Evening = { dice: seededDice(seed), thinkMs, rematches: true, acknowledged: 0 };
  const parties: Party[] = [];
  try {
    while (parties.length < rooms) {
      const batch = lineups.slice(0, rooms - parties.length);
      parties.push(...(await Promise.all(batch.map((lineup) => seatParty(cluster.url, lineup, evening)))));
    }

    for (const party of parties) void party.start();
    const faults = Object.entries(faultsOf(cluster, evening));
    for (let round = 0; round < rounds; round++) {
      for (const left = [...faults]; left.length > 0;) {
        const [[name, strike]] = left.splice(evening.dice(left.length), 1);
        // Play has to be under way again, but not everywhere, so that some faults strike during a recovery.
        const target = evening.acknowledged + 1 + evening.dice(rooms);
        await eventually(() => evening.acknowledged >= target, patienceMs);
        onFault?.(name, evening.acknowledged);
        await strike();
      }
    }

    Object.assign(evening, { thinkMs: 0, rematches: false });
    const unfinished = () => parties.filter((party) => !party.isOver() && party.faults.length === 0);
    await eventually(() => unfinished().length === 0, patienceMs).catch(() => {
      assert.fail(`These parties never finished: ${JSON.stringify(unfinished().map((party) => party.describe()))}`);
    });
    const ledger = readLedger(cluster.redis.dir);
    for (const party of parties) check(party, ledger.get(party.code));
    const total = (count: (party: Party) => number) => parties.reduce((sum, party) => sum + count(party), 0);
    return {
      faults: rounds * faults.length,
      players: total(({ players }) => players.length),
      matches: total(({ players }) => players[0].room?.match?.number ?? 0),
      moves: evening.acknowledged,
      changes: total(({ players }) => players[0].room?.seq ?? 0),
    };
  } finally {
    for (const party of parties) party.close();
    await cluster.stop();
  }
}
