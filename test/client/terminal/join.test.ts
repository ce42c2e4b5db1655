import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { createApi } from '../../../client/connection/api.ts';
import { sanitise, isolate } from '../../../client/terminal/sanitise.ts';
import { parseRoomLink } from '../../../client/terminal/room-link.ts';
import type { GameId } from '../../../shared/games/catalogue.ts';
import type { Room } from '../../../shared/protocol/room.ts';
import { runCommand, startCommand, type CommandOptions } from '../../support/command.ts';
import { temporaryFolder } from '../../support/folder.ts';
import { gather } from '../../support/player.ts';
import { startRelay } from '../../support/relay.ts';
import { startServer, type TestServer } from '../../support/server.ts';

let server: TestServer;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.stop());

const drop = (column: number) => ({ type: 'drop' as const, column });
const movesIn = ({ match }: Room) => (match && 'moves' in match.view ? match.view.moves : undefined);

/** Ann hosts on a plain socket, and Bo joins her from a terminal. */
async function meet(game: GameId, { url = server.url, ...options }: CommandOptions & { url?: string } = {}) {
  const [ann] = await gather(server.url, game, ['Ann']);
  onTestFinished(ann.close);
  const link = `${url}/r/${ann.code}`;
  const bo = startCommand(['join', link, '--name', 'Bo'], options);
  await bo.sees('Waiting for Ann to start the match.');
  await ann.until(({ members }) => members[1]?.online);
  return { ann, bo, link };
}

it('plays Connect Four with a takeback, chat and a save, and leaves', async () => {
  const folder = temporaryFolder();
  const { ann, bo } = await meet('connect-four', { terminal: true, folder });
  await ann.act({ type: 'start' });
  await bo.sees('Waiting for Ann.');
  bo.type('1');
  await bo.sees('It is not your turn.');
  await ann.move(drop(4));
  await bo.sees('it is your turn');
  bo.type('hint');
  await bo.sees('Hints are off between people.');

  await ann.act({ type: 'undo', decision: ann.room.match.decision });
  await bo.sees('Ann asks to take back their last move and any reply.');
  bo.type('Yes');
  await ann.move(drop(3));
  await bo.sees('Red (Ann) plays column 3.');
  for (const line of ['5', 'leave it to me', 'say Good luck!', 'save game.txt', 'leave']) bo.type(line);

  expect((await bo.ended).code).toBe(0);
  await ann.until(({ members }) => members.length === 1);
  expect(ann.chat).toMatchObject([{ name: 'Bo', text: 'Good luck!' }]);
  expect(readFileSync(join(folder, 'game.txt'), 'utf8')).toContain('Player 1: Ann\nPlayer 2: Bo\n\nMoves: 3 5\n');
});

it('comes back after a dropped connection, and plays once a move whose answer was lost', async () => {
  const relay = await startRelay(() => server.port);
  onTestFinished(relay.stop);
  const { ann, bo } = await meet('connect-four', { url: `http://127.0.0.1:${relay.port}` });
  await ann.act({ type: 'chat', text: 'Ready?' });
  await ann.act({ type: 'start' });
  await ann.move(drop(4));
  await bo.sees('it is your turn');

  relay.drop('replies');
  bo.type('5');
  await ann.move(drop(6));
  relay.cut();
  await bo.sees('Red (Ann) plays column 6.');
  bo.type('7');

  await ann.until((room) => movesIn(room) === '4567');
  await bo.sees('Black (Bo) plays column 7.');
  expect(bo.output.stderr).toBe('The connection is lost. Reconnecting…\nConnected again.\n');
  expect(bo.output.stdout.match(/Ready\?/g)).toHaveLength(1);
});

it('follows a room back to a restored backup, and shows the chat that comes after', async () => {
  const { ann, bo } = await meet('tea-party');
  const env = { PARLOUR_DATA_DIR: server.dataDir };
  await ann.act({ type: 'chat', text: 'Before' });
  await ann.act({ type: 'start' });
  const backup = await runCommand('export', '', { env });
  await ann.act({ type: 'chat', text: 'Lost' });
  await ann.move();
  await bo.sees('<Ann> Lost');

  await runCommand('import --replace', backup.stdout, { env });
  await bo.sees('Connected again.');
  await bo.sees('The server has gone back to an earlier point of this match.');
  bo.type('say After');
  await bo.sees('<Bo> After');
  expect(bo.output.stderr.match(/<Ann> \w+/g)).toEqual(['<Ann> Before', '<Ann> Lost']);
});

it('returns to its seat when it is run again, and is a second member when run twice at once', async () => {
  const folder = temporaryFolder();
  const { ann, bo, link } = await meet('tea-party', { folder });
  const twin = startCommand(['join', link, '--name', 'Bo'], { folder });
  await twin.sees('Seat 3: Bo 2 (you)');
  bo.type('quit');
  await bo.ended;
  await startCommand(['join', link], { folder }).sees('Seat 2: Bo (you)');
  expect(ann.room.members).toHaveLength(3);
});

it('carries on from another device by a link that works once', async () => {
  const { bo } = await meet('connect-four');
  bo.type('device');
  await bo.sees('minutes:\n');
  const link = (await bo.sees('\n')).trim();
  await startCommand(['join', link]).sees('Seat 2: Bo (you)');
  expect((await runCommand(['join', link])).code).toBe(1);
});

it('returns by an Arabic name to the seat that a link gave it', async () => {
  const name = 'ليلى';
  const folder = temporaryFolder();
  const { bo, link } = await meet('connect-four');
  for (const line of [`rename ${name}`, 'device']) bo.type(line);
  await bo.sees('minutes:\n');
  const seat = `Seat 2: ${isolate(name)} (you)`;
  const other = startCommand(['join', (await bo.sees('\n')).trim()], { folder });
  await other.sees(seat);
  other.type('quit');
  await other.ended;
  await startCommand(['join', link, '--name', name], { folder }).sees(seat);
});

it('spins in Tea Party and votes in the quest, one after the other in the same room', async () => {
  const { ann, bo } = await meet('tea-party');
  await ann.act({ type: 'start' });
  bo.type('0');
  await ann.move();
  await bo.sees('Player 2, here is what you currently have:');

  await ann.act({ type: 'end-match' });
  await ann.act({ type: 'set-game', game: 'quest' });
  await ann.act({ type: 'start' });
  await ann.move({ type: 'choose', choice: 'no' });
  await bo.sees('Ann votes');
  bo.type('No');
  await bo.sees('health 9');
  expect(ann.room.game).toBe('quest');
});

it('runs the room when it is the host', async () => {
  const { ann, bo } = await meet('tea-party');
  bo.type('start');
  await bo.sees('Only the host');
  await ann.act({ type: 'pass-host', member: ann.room.members[1].id });
  await bo.sees('You are the host now.');
  const orders = ['game Connect Four', 'set timer 600', 'set lock on', 'order 2 1', 'give 2 bot minimax 2', 'start'];
  for (const line of orders) bo.type(line);
  await bo.sees('You have ');
  bo.type('4');
  await bo.sees('it is your turn');
  for (const line of ['resign', 'scores', 'reviews']) bo.type(line);
  await bo.sees('Minimax 2 bot: 1 win of 1');
  await bo.sees('/review/connect-four/4');
  for (const line of ['tonight', 'season connect four', 'versus', 'room-name Fridays']) bo.type(line);
  await bo.sees('Tonight, all games:');
  await bo.sees('   1430        0       0  Fox bot (a fixed mark)');
  await bo.sees('       0       0       1  Minimax 2 bot');
  await bo.sees('The room is called Fridays.');
  await ann.until(({ match }) => match?.outcome);
  expect(ann.room).toMatchObject({
    settings: { locked: true, turnSeconds: 600 },
    seats: [{ member: ann.room.host }, { bot: { kind: 'minimax', depth: 2 } }],
  });
});

it('renames, queues a second player at its keyboard, and loads a file in the order given', async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'tea with cake.txt'), '4 4');
  const { ann, bo } = await meet('connect-four', { folder });
  await ann.act({ type: 'pass-host', member: ann.room.members[1].id });
  await ann.act({ type: 'rename', name: 'Annie' });
  await bo.sees('Ann is now called Annie.');
  for (const line of ['rename Bob', 'set winner-stays on', 'add Kid']) bo.type(line);
  await bo.sees('Next in: Kid.');
  bo.type('load tea with cake.txt with Kid, Annie');
  await bo.sees('Loaded tea with cake.txt.');
  await ann.until(({ match }) => match);
  expect([ann.room.seats[0].name, ann.room.members[1].name, ann.room.queue]).toEqual(['Kid', 'Bob', [ann.room.host]]);
  bo.type('undo');
  await ann.until(({ match }) => match?.request);
  bo.type('withdraw');
  await ann.until(({ match }) => !match?.request);
});

it('carries on as an offline player once the host confirms', async () => {
  const [ann, old] = await gather(server.url, 'connect-four', ['Ann', 'Bo']);
  onTestFinished(ann.close);
  await ann.act({ type: 'start' });
  await ann.move(drop(4));
  old.close();
  await ann.until(({ members }) => !members[1].online);
  const bo = startCommand(['join', `${server.url}/r/${ann.code}`, '--name', 'Bo']);
  await bo.sees('If you are Bo, type claim Bo.');
  bo.type('claim Bo');
  await ann.until(({ members }) => members[2]?.claim?.asked);
  await ann.act({ type: 'answer-claim', member: ann.room.members[2].id, accept: true });
  await bo.sees('it is your turn');
});

it('as the host, lets everyone back at once, and asks before starting with someone who is offline', async () => {
  const { ann, bo } = await meet('tea-party', { terminal: true });
  await ann.act({ type: 'pass-host', member: ann.room.members[1].id });
  const api = createApi(server.url);
  for (const name of ['Cy', 'Di']) {
    await api.joinRoom(ann.code, { name, claim: (await api.joinRoom(ann.code, { name })).member });
  }
  await bo.sees('type confirm all');
  bo.type('confirm all');
  await ann.until(({ players }) => players.filter(({ formerMembers }) => formerMembers).length === 2);
  bo.type('start');
  await bo.sees('Seated, but offline: Cy and Di.');
  bo.type('start without');
  await ann.until(({ match, seats }) => match && seats.length === 2);
});

it('changes its vote while the vote is open', async () => {
  const { ann, bo } = await meet('quest');
  await ann.act({ type: 'start' });
  for (const line of ['yes', 'change no', 'say Done']) bo.type(line);
  await bo.sees('<Bo> Done');
  await ann.until(({ match }) => match?.events.length === 2);
  expect(ann.room.match.events).toMatchObject([{ choice: 'yes' }, { choice: 'no' }]);
});

it('says so and fails when the host removes it', async () => {
  const { ann, bo } = await meet('quest');
  await ann.act({ type: 'remove-member', member: ann.room.members[1].id });
  expect(await bo.ended).toMatchObject({ code: 1, stderr: 'You are no longer in this room.\n' });
});

it('says in one line that a code is unknown or a server unreachable', async () => {
  const relay = await startRelay(() => server.port);
  await relay.stop();
  const [unknown, unreachable] = await Promise.all(
    [server.port, relay.port].map((port) => runCommand(`join 127.0.0.1:${port}/r/KWXMB`)),
  );
  expect(unknown).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(/^Cannot join .*no room.*\n$/) });
  expect(unreachable).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Cannot join .*cannot be reached.*\n$/),
  });
});

it.each([
  ['http://example.test:3000/r/KWXMB', 'http://example.test:3000'],
  [' example.test/r/kwx-mb/ ', 'http://example.test'],
  ['Tonight:https://example.test/r/KWXMB, see you at 8', 'https://example.test'],
  ['Come (example.test:3000/r/KWXMB)!', 'http://example.test:3000'],
  ['http://[::1]:3000/r/KWXMB.', 'http://[::1]:3000'],
  ['<https://example.test/games/r/KWXMB/tv?from=chat>', 'https://example.test/games'],
])('reads the link %j', (link, address) => {
  expect(parseRoomLink(link)).toEqual({ server: address, code: 'KWXMB', pass: undefined });
});

it('joins by a link that was pasted with words round it', async () => {
  const [ann] = await gather(server.url, 'quest', ['Ann']);
  onTestFinished(ann.close);
  await startCommand(`join Come to ${server.url}/r/${ann.code}, see you at 8 --name Bo`).sees('Waiting for Ann');
});

it('reads a pass and a password out of a link, and keeps them out of the address', () => {
  expect(parseRoomLink('Use https://zoë:50%25%20%23off@example.test/r/KWXMB#pass=0a1b. Bye')).toEqual({
    server: 'https://example.test',
    code: 'KWXMB',
    pass: '0a1b',
    proxyHeaders: { authorization: `Basic ${Buffer.from('zoë:50% #off').toString('base64')}` },
  });
});

it("makes other people's text harmless, however deep it lies", () => {
  const room = { members: [{ name: 'a\x1b]0;b\x07\x9b2J\r\n\u202Ec' }] };
  expect(sanitise(room).members[0].name.replaceAll('\uFFFD', '?')).toBe('a?]0;b??2J???c');
  expect(isolate('שלום')).toBe('\u2068שלום\u2069');
});
