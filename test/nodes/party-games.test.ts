import { afterAll, beforeAll, expect, test } from 'vitest';
import type { View as LaughView } from '../../shared/games/last-laugh/schemas.ts';
import type { View as WolvesView } from '../../shared/games/wolves-at-the-door/schemas.ts';
import { startNodes, type Nodes } from '../support/nodes.ts';
import { call, joinRoom, type Player } from '../support/player.ts';
import { enter, spread } from '../support/spread.ts';

let cluster: Nodes;
beforeAll(async () => {
  cluster = await startNodes(2);
  await cluster.ready();
});
afterAll(() => cluster.stop());

const nodeOf = (place: number) => cluster.nodes[place % 2];
const allHear = (players: Player[], seq: number) =>
  Promise.all(players.map((player) => player.until((room) => room.seq >= seq)));

async function start(players: Player[]) {
  await players[0].act({ type: 'set-options', options: { pace: 'untimed' } });
  await allHear(players, await players[0].act({ type: 'start' }));
}

/** Everyone comes back on the other node. */
async function killNodes(players: Player[]): Promise<Player[]> {
  const before = players.map(({ room }) => room.match);
  await Promise.all(cluster.nodes.map((node) => node.kill()));
  for (const player of players) player.close();
  await Promise.all(cluster.nodes.map((node) => node.restart()));
  await cluster.ready();
  const back = await Promise.all(players.map((player, place) => enter(nodeOf(place + 1).url, player)));
  expect(back.map(({ room }) => room.match)).toEqual(before);
  return back;
}

test('Last Laugh deals the room’s own prompts on two nodes, and keeps a watcher’s vote through kill -9', async () => {
  const viewOf = ({ room }: Player) => room.match.view as LaughView;
  const seated = await spread('last-laugh', [0, 1, 2].map(nodeOf));
  const phrases = ['One', 'Two', 'Three', 'Four', 'Five'];
  await seated[0].act({ type: 'set-phrases', game: 'last-laugh', phrases, only: true });
  await start(seated);
  const late = await enter(nodeOf(1).url, await joinRoom(nodeOf(0).url, seated[0].code, 'Late'));
  const answers = seated.map((player, seat) => player.move({ type: 'answer', text: `By ${seat}` }));
  await allHear([...seated, late], Math.max(...(await Promise.all(answers))));
  const move = { type: 'vote', answer: viewOf(late).answers.indexOf('By 1') } as const;
  await allHear([...seated, late], await late.act({ type: 'audience-move', decision: late.room.match.decision, move }));

  const everyone = await killNodes([...seated, late]);
  for (const [seat, player] of everyone.slice(0, 3).entries())
    await allHear(everyone, await player.move(seat === 1 ? undefined : move));
  const { scores, results } = viewOf(everyone[3]);
  expect(scores[1]).toBe(75);
  expect(phrases).toContain(results[0].prompt.text);
});

test('gives the room’s own phrases to its host alone, on either node, as soon as the room has another', async () => {
  const [ann, bob] = await spread('last-laugh', [0, 1].map(nodeOf));
  const phrases = ['A cat, asleep', '<b>قطة</b>'];
  const readOnBoth = ({ code, token }: Player) =>
    Promise.all(
      cluster.nodes.map(async ({ url }) => {
        const path = `/api/rooms/${code}/phrases/last-laugh`;
        const { status, body } = await call(url, path, undefined, { 'parlour-token': token });
        return status === 200 ? body.phrases : status;
      }),
    );
  await ann.act({ type: 'set-phrases', game: 'last-laugh', phrases });
  expect([await readOnBoth(ann), await readOnBoth(bob)].flat()).toEqual([phrases, phrases, 403, 403]);
  await ann.act({ type: 'pass-host', member: bob.member });
  expect([await readOnBoth(ann), await readOnBoth(bob)].flat()).toEqual([403, 403, phrases, phrases]);
});

test('Wolves at the Door keeps roles and the chat of those who are out to themselves, on either node', async () => {
  const viewOf = ({ room }: Player) => room.match.view as WolvesView;
  const first = await spread('wolves-at-the-door', [0, 1, 2, 3, 4].map(nodeOf));
  await start(first);
  const wolf = first.findIndex((player) => viewOf(player).role === 'wolf');
  const prey = (wolf + 1) % first.length;
  await Promise.all(first.map((player) => player.move({ type: 'ready' })));
  const choices = first.map((player, seat) =>
    player
      .until(() => viewOf(player).phase === 'night')
      .then(() => player.move({ type: 'choose', seat: seat === wolf ? prey : wolf })),
  );
  await allHear(first, Math.max(...(await Promise.all(choices))));
  await first[prey].act({ type: 'chat', text: 'Why me?', channel: 'out' });
  await first[prey].until(() => first[prey].chat[0]);
  const living = first.filter((_, seat) => seat !== prey && seat !== wolf);
  expect(JSON.stringify(living.map(({ heard }) => heard))).not.toContain('"role":"wolf"');

  const players = await killNodes(first);
  for (const [seat, player] of players.entries()) {
    if (seat !== prey)
      await allHear(players, await player.move({ type: 'choose', seat: seat === wolf ? (prey + 1) % 5 : wolf }));
  }
  expect(players[0].room.match.outcome.winners).toEqual([0, 1, 2, 3, 4].filter((seat) => seat !== wolf));
  expect([...first, ...players].filter(({ chat }) => chat.length > 0).map(({ member }) => member)).toEqual(
    Array(2).fill(first[prey].member),
  );
});
