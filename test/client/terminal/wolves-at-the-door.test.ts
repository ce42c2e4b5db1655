import { expect, it, onTestFinished } from 'vitest';
import game from '../../../client/terminal/games/wolves-at-the-door/index.ts';
import type { Scene } from '../../../client/terminal/games/wolves-at-the-door/narration.ts';
import type { Move, View } from '../../../shared/games/wolves-at-the-door/schemas.ts';
import { startCommand } from '../../support/command.ts';
import { gather } from '../../support/player.ts';
import { openRooms } from '../../support/rooms.ts';
import { startServer } from '../../support/server.ts';

it('takes a wolf’s pick of another wolf without a complaint, and says on request that it does nothing', async () => {
  const guests = await openRooms().match('wolves-at-the-door', 'A', 'B', 'C', 'D', 'E', 'F', 'G');
  for (const [seat, guest] of guests.entries()) await guest.move({ type: 'ready' }, seat);
  const [seat, mate] = guests.flatMap(({ match }, each) => ((match.view as View).role === 'wolf' ? each : []));
  const wolf = guests[seat];
  const scene = () => ({ room: wolf.room, match: wolf.match, mine: [seat], name: String, width: 80 }) as Scene;
  expect(game.read(String(mate + 1), scene().match.waiting[0], scene())).toEqual({ value: { type: 'abstain' } });
  await wolf.move({ type: 'abstain' }, seat);
  const role = game.extras.find(({ usage }) => usage === 'role');
  expect(role.tell(scene())).toContain('  You cannot choose that player. Choose someone else.');
});

it.each([
  { role: 'a wolf', seed: 3, wolf: 4 },
  { role: 'the seer', seed: 11, wolf: 2 },
])('plays as $role, shows that only when asked, and tells the story afterwards', async ({ role, seed, wolf }) => {
  const server = await startServer({}, [], 'test/browser/support/seeded-server.js');
  onTestFinished(server.stop);
  const others = await gather(server.url, 'wolves-at-the-door', ['Ann', 'Bo', 'Cy', 'Di']);
  for (const { close } of others) onTestFinished(close);
  const [ann] = others;
  const ed = startCommand(['join', `${server.url}/r/${ann.code}`, '--name', 'Ed'], { terminal: true });
  await ed.sees('Waiting for Ann to start the match.');
  await ann.act({ type: 'set-options', options: { pace: 'untimed' } });
  await server.ask({ seed });
  await ann.act({ type: 'start' });
  const each = async (seats: number[], move: (seat: number) => Move) => {
    for (const seat of seats) await others[seat].move(move(seat));
  };

  await ed.sees('There are 1 wolf, a seer and 3 villagers.');
  const prey = 0;
  const [wolfName, preyName] = [wolf, prey].map((seat) => ['Ann', 'Bo', 'Cy', 'Di', 'Ed'][seat]);
  ed.type('');
  await each([0, 1, 2, 3], () => ({ type: 'ready' }));
  await ed.sees('== Night 1 ==');
  ed.type('ed');
  await ed.sees('You cannot choose Ed now.');
  ed.type('4');
  await ed.sees('Waiting for the others.');
  ed.type(`choose ${preyName}`);
  await ed.sees('Your choice is made.');
  expect(ed.output.both).not.toMatch(/You are (a|the) /);
  ed.type('role');
  await ed.sees(`You are ${role}.`);
  await ed.sees(`Tonight you have chosen ${preyName}.`);
  await each([0, 1, 2, 3], (seat) => ({ type: 'choose', seat: seat === prey ? wolf : prey }));

  await ed.sees(`The wolves took ${preyName}`);
  await ed.sees('== Day 1 ==');
  ed.type('abstain');
  await ed.sees('Ed abstains.');
  const voters = [0, 1, 2, 3].filter((seat) => seat !== prey);
  if (wolf !== 4) ed.type(`choose ${wolf + 1}`);
  if (wolf !== 4) await ed.sees(`Ed votes for ${wolfName}.`);
  await each(voters, (seat) => (seat === wolf ? { type: 'abstain' } : { type: 'choose', seat: wolf }));
  await ed.sees('The village wins!');
  ed.type('history open 1');
  await ed.sees(`${wolfName} went for ${preyName}.`);
  ed.type('leave');
  expect((await ed.ended).code).toBe(0);
});
