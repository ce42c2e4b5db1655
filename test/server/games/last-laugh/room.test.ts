import { describe, expect, it } from 'vitest';
import type { Move, Pace, View } from '../../../../shared/games/last-laugh/schemas.ts';
import { limits } from '../../../../shared/limits.ts';
import { openRooms, type Guest } from '../../../support/rooms.ts';

const viewOf = (guest: Guest) => guest.match.view as View;
const offered = (guest: Guest) => guest.match.waiting[0]?.moves[0] as Move | undefined;
const [voters, writers] = [false, true].map(
  (isInGroup) => (guests: Guest[]) => guests.filter((guest) => !!viewOf(guest).yourGroup === isInGroup),
);

async function start(size: number, pace: Pace = 'steady', changes: Parameters<typeof openRooms>[0] = {}) {
  const rooms = openRooms(changes);
  const guests = await rooms.lobby('last-laugh', ...Array.from({ length: size }, (_, seat) => `Player ${seat}`));
  await guests[0].act({ type: 'set-options', options: { pace } });
  await guests[0].act({ type: 'start' });
  return { rooms, guests };
}

async function write(guests: Guest[]) {
  for (const guest of guests) await guest.move({ type: 'answer', text: `By seat ${guest.match.waiting[0].seat}` });
}

describe('secrets', () => {
  it('leave no trace in what a TV and a watcher are sent while players write', async () => {
    async function heardWith(text: string) {
      const { rooms, guests } = await start(4);
      const onlookers = [
        await rooms.join(guests[0].code, { tv: true }),
        await rooms.join(guests[0].code, { name: 'Di' }),
      ];
      await guests[1].move({ type: 'answer', text, draft: true });
      await guests[2].move({ type: 'answer', text });
      return onlookers.map((each) => each.all('room').map(({ match }) => match));
    }
    expect(await heardWith('A')).toEqual(await heardWith('A far longer answer'));
  });

  it('are not given away by who is waited for, a refusal or a time-out', async () => {
    const { rooms, guests } = await start(8);
    const tv = await rooms.join(guests[0].code, { tv: true });
    await write(guests);
    const [voter] = voters(guests);
    const refusals = [];
    for (const other of guests.filter((guest) => guest !== voter))
      refusals.push(await voter.send({ type: 'move', seat: guests.indexOf(other), move: { type: 'vote', answer: 0 } }));
    expect(new Set(refusals.map((answer) => JSON.stringify(answer))).size).toBe(1);
    expect([tv.match.waiting, voter.match.waiting.length]).toEqual([[], 1]);
    await rooms.clock.pass(20_000);
    expect([viewOf(tv).phase, tv.match.events]).toEqual(['result', []]);
  });

  it('are not given away by whose absence holds the timer after a restart', async () => {
    async function timerWithout(pick: typeof voters) {
      const { rooms, guests } = await start(4);
      await write(guests);
      const [absent] = pick(guests);
      await rooms.restart();
      const back = [];
      for (const guest of guests) if (guest !== absent) back.push(await rooms.connect(guest));
      await rooms.clock.pass(1000);
      return [back[0].match.deadline, back[0].match.runsFrom];
    }
    expect(await timerWithout(writers)).toEqual(await timerWithout(voters));
  });
});

it('goes on from a restart in every phase, with drafts and votes kept', async () => {
  const { rooms, guests: first } = await start(4);
  let guests = first;
  async function restart() {
    const before = guests.map(viewOf);
    await rooms.restart();
    guests = await Promise.all(guests.map((guest) => rooms.connect(guest)));
    expect(guests.map(viewOf)).toEqual(before);
  }
  await guests[0].move({ type: 'answer', text: 'Never sent', draft: true });
  await write(guests.slice(1));
  await restart();
  await rooms.clock.pass(61_000);
  expect(viewOf(guests[0]).closing).toBe(true);
  await restart();
  await rooms.clock.pass(3000);
  while (!guests[0].match.outcome) {
    const mover = guests.find(offered);
    await (offered(mover).type === 'answer' ? write([mover]) : mover.move());
    await restart();
  }
  const [results, texts] = [viewOf(guests[0]).results, viewOf(guests[0]).results.flatMap(({ answers }) => answers)];
  expect([results.length, texts.find(({ text }) => text === 'Never sent').writers]).toEqual([10, [0]]);
});

describe('with no time limit', () => {
  it('waits for those who are there, until the host moves on', async () => {
    const { rooms, guests } = await start(4, 'untimed');
    await write(guests.slice(1));
    await rooms.clock.pass(3_600_000);
    expect(viewOf(guests[0]).phase).toBe('writing');
    await guests[0].act({ type: 'host-move', move: { type: 'move-on' } });
    await rooms.clock.pass(3000);
    expect(viewOf(guests[0]).phase).not.toBe('writing');
  });

  it('hands in the draft of someone who dropped out, two minutes after the others are done', async () => {
    const { rooms, guests } = await start(3, 'untimed');
    const gone = guests.pop();
    await gone.move({ type: 'answer', text: 'Half a tho', draft: true });
    gone.detach();
    await rooms.clock.pass(3_600_000);
    await write(guests);
    await rooms.clock.pass(limits.dropOutGraceMs - 1);
    expect(viewOf(guests[0]).phase).toBe('writing');
    await rooms.clock.pass(1);
    expect(viewOf(guests[0]).answers).toContain('Half a tho');
  });

  it('is played to its end without someone who has dropped out, and with someone who came late', async () => {
    const { rooms, guests } = await start(8, 'untimed');
    await write(guests);
    guests.pop().detach();
    const late = await rooms.join(guests[0].code, { name: 'Late' });
    await late.act({ type: 'audience-move', move: { type: 'vote', answer: 1 } });
    for (let steps = 0; steps < 300 && !late.match.outcome; steps++) {
      const mover = guests.find(offered);
      if (!mover) await rooms.clock.pass(limits.voteGraceMs);
      else await (offered(mover).type === 'answer' ? write([mover]) : mover.move());
    }
    expect(viewOf(late).results).toHaveLength(12);
    expect(viewOf(late).results[0].answers[1].votes).toBe(1);
  });
});
