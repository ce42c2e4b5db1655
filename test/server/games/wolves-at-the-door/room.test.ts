import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../../server/chance.ts';
import type { Dice } from '../../../../server/engine/definition.ts';
import type { Move, Pace, View } from '../../../../shared/games/wolves-at-the-door/schemas.ts';
import { limits } from '../../../../shared/limits.ts';
import type { PushMessage } from '../../../../shared/protocol/push.ts';
import { games, gameOf, usePlugins } from '../../../support/games.ts';
import { openRooms, type Guest } from '../../../support/rooms.ts';
import { firstNight, WOLVES } from './village.ts';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];

/** Has the next matches deal these roles, without using the dice. */
function dealing(letters: string) {
  usePlugins();
  const game = gameOf(WOLVES);
  const { roles } = firstNight(letters);
  const setUp = (...[setup]: Parameters<typeof game.runner.setUp>) => {
    const { position } = game.runner.setUp(setup, () => 0);
    return game.runner.open({ ...position, state: { ...(position.state as object), roles } });
  };
  games.set(WOLVES, { ...game, runner: { ...game.runner, setUp } });
}

async function openVillage(letters: string, pace: Pace = 'steady', dice: Dice = seededDice(1)) {
  dealing(letters);
  const pushed: PushMessage[] = [];
  const pushes = { publicKey: async () => '', check() {}, send: ({ message }) => pushed.push(message) };
  const rooms = openRooms({ dice, pushes });
  const players = await rooms.lobby(WOLVES, ...NAMES.slice(0, letters.length));
  await players[0].act({ type: 'set-options', options: { pace } });
  await players[0].act({ type: 'start' });
  const watcher = await rooms.join(players[0].code, { name: 'Wyn' });
  const tv = await rooms.join(players[0].code, { tv: true });
  const move = (seat: number, made: Move) => players[seat].act({ type: 'move', seat, move: made });
  /** By seat: whom it chooses, or a full stop to do nothing. */
  async function choose(bySeat: string) {
    for (const [seat, letter] of [...bySeat].entries())
      if (letter !== '.') await move(seat, { type: 'choose', seat: Number(letter) });
  }
  for (const seat of players.keys()) await move(seat, { type: 'ready' });
  return { rooms, players, watcher, tv, pushed, move, choose };
}

const subscriptionOf = (member: string) => ({ endpoint: member, keys: { p256dh: '', auth: '' } });

const viewOf = ({ match }: Guest) => match.view as View;

describe('two matches that differ only in what a member may not know', () => {
  /** All that reaches each member, with the room's own random ids left out. */
  async function heardIn(letters: string, nights: string[]) {
    const { rooms, players, watcher, tv, pushed, move, choose } = await openVillage(letters);
    const everyone = [...players, watcher, tv];
    const { code } = watcher;
    const [sleeper] = players;
    await rooms.service.subscribe(code, sleeper.token, subscriptionOf(sleeper.member));
    const answers: unknown[] = [];

    await choose(nights[0]);
    await choose(nights[1]);
    answers.push(await sleeper.send({ type: 'move', seat: 0, move: { type: 'choose', seat: 0 } }));
    await players[7].act({ type: 'resign', seat: 7 });
    await rooms.clock.pass(45_000);
    await move(1, { type: 'guess', seat: 4 });
    await choose('5.55');
    await rooms.clock.pass(185_000);
    sleeper.detach();
    await choose(nights[2]);
    await rooms.clock.pass(45_000);
    for (const each of everyone) answers.push([await rooms.service.summarise(each)]);

    const ids = [code, ...everyone.map(({ member }) => member), ...tv.room.players.map(({ id }) => id)];
    const plain = (value: unknown) =>
      ids.reduce((text, id, place) => text.replaceAll(`"${id}"`, `"#${place}"`), JSON.stringify(value));
    const [refusal, ...summaries] = answers;
    return {
      byMember: everyone.map(({ heard }, place) => plain([heard, summaries[place]])),
      sleeper: plain([refusal, pushed]),
      pushed,
      story: viewOf(tv).story,
    };
  }

  it('send that member the same messages, refusals, summaries and pushes', async () => {
    // Bo is taken in both. On the second night the healer saves the prey in one, and the wolves sleep in the other.
    const one = await heardIn('vvwwshvv', ['.07127', '..1.3', '..4..4']);
    const other = await heardIn('vvhswwvv', ['.07471', '..3.1', '..05']);
    expect(one.story).toMatchObject([{ type: 'left' }, { out: { seat: 1 } }, { out: null }, { out: null }]);
    expect(one.pushed).toMatchObject([{ type: 'turn' }, { type: 'turn' }]);
    expect(other.sleeper).toBe(one.sleeper);
    const same = one.byMember.map((heard, place) => heard === other.byMember[place]);
    expect(same).toEqual([true, true, false, false, false, false, true, true, true, true]);
  });
});

it('sends the others the same when a wolf abstains at night as when it chooses', async () => {
  async function seenAfter(made: Move) {
    const { players, tv, move } = await openVillage('wwshvvvv');
    await move(0, made);
    return [players[4].match, tv.match];
  }
  expect(await seenAfter({ type: 'abstain' })).toEqual(await seenAfter({ type: 'choose', seat: 4 }));
});

describe('someone who is out', () => {
  it('is sent what a watcher is, also as a seer or a wolf', async () => {
    const { players, watcher, choose } = await openVillage('wwshvvvv');
    await choose('22045444');
    await choose('10.00000');
    await choose('.4');
    expect(viewOf(players[2])).toEqual({ ...viewOf(watcher), role: 'seer' });
    expect(viewOf(players[0])).toEqual({ ...viewOf(watcher), role: 'wolf' });
    expect(players[0].match.events).toEqual(watcher.match.events);
  });

  it('is not pushed the turns of the living', async () => {
    const { rooms, players, pushed, choose } = await openVillage('wwshvvvv');
    await choose('22045444');
    await rooms.clock.pass(60_000);
    for (const { code, token, member, detach } of [players[2], players[7]]) {
      await rooms.service.subscribe(code, token, subscriptionOf(member));
      detach();
    }
    await rooms.clock.pass(130_000);
    expect(pushed.map(({ member }) => member)).toEqual([players[7].member]);
  });

  it('talks only to others who are out', async () => {
    const { players, watcher, tv, choose } = await openVillage('wwshvvvv');
    await choose('22045444');
    await choose('10.00000');
    expect(await players[2].attempt({ type: 'chat', text: 'It is Bo!' })).not.toBe('ok');
    expect(await players[2].attempt({ type: 'react', reaction: 'clap' })).not.toBe('ok');
    for (const other of [players[1], watcher])
      expect(await other.attempt({ type: 'chat', text: 'Psst', channel: 'out' })).not.toBe('ok');
    await players[2].act({ type: 'chat', text: 'I saw you', channel: 'out' });
    const readers = [...players, watcher, tv].filter((each) => each.all('chat').length > 0);
    expect(readers).toEqual([players[0], players[2]]);
  });
});

describe('an untimed match', () => {
  it('waits for a seat that dropped in this phase for two minutes, and not in the next', async () => {
    const { rooms, players, tv, choose } = await openVillage('wsvvv', 'untimed');
    players[4].detach();
    await choose('1211');
    await rooms.clock.pass(limits.dropOutGraceMs - 1);
    expect(viewOf(tv).phase).toBe('night');
    await rooms.clock.pass(1);
    await choose('2.00');
    await rooms.clock.pass(limits.voteGraceMs);
    expect(tv.match.outcome).toEqual({ winners: [1, 2, 3, 4] });
  });

  it('waits for a seat that is online until the host moves on', async () => {
    const { rooms, players, tv, choose } = await openVillage('wsvvv', 'untimed');
    await choose('1211');
    await rooms.clock.pass(600_000);
    expect(viewOf(tv).phase).toBe('night');
    await players[0].act({ type: 'host-move', move: { type: 'move-on' } });
    expect(viewOf(tv).phase).toBe('day');
  });

  it('goes on when a player leaves, or a bot takes a seat', async () => {
    const { rooms, players, tv, choose } = await openVillage('wsvvvv', 'untimed');
    await choose('1211');
    await players[4].act({ type: 'leave' });
    await players[0].act({ type: 'give-seat', seat: 5, to: { bot: { kind: 'random' } } });
    await rooms.clock.pass(1000);
    expect(viewOf(tv)).toMatchObject({ phase: 'day', alive: [true, false, true, true, false, true] });
  });
});
