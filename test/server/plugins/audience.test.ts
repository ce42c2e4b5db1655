import { describe, expect, it } from 'vitest';
import type { GameId } from '../../../shared/games/catalogue.ts';
import { limits } from '../../../shared/limits.ts';
import { usePlugins } from '../../support/games.ts';
import { counting } from '../../support/plugins.ts';
import { openRooms, type Guest } from '../../support/rooms.ts';

const cheer = (seat: number) => ({ type: 'cheer', seat });

const cheering = {
  setup: () => ({ count: 0, cheers: {} }),
  play: (state) => ({ state: { ...state, count: state.count + 1 } }),
  view: ({ count, cheers }) => ({ count, cheers: Object.keys(cheers).length }),
  audience: {
    moves: ({ count }) => (count === 0 ? [cheer(0), cheer(1)] : []),
    play: (state, watcher, move) => ({ state: { ...state, cheers: { ...state.cheers, [watcher]: move } } }),
    chosen: ({ cheers }) => cheers,
  },
};

/** Seats 0 and 1 conspire. From the first move on, seat 2 may talk only to itself. */
const conspiring = {
  seats: { min: 3, max: 3 },
  channels: ({ count }) => ({ plot: [0, 1], ...(count > 0 && { room: [0, 1], alone: [2] }) }),
};

async function play(changes: object, ...names: string[]) {
  usePlugins(counting(changes));
  const rooms = openRooms();
  const guests = await rooms.match('counting' as GameId, ...names);
  const tv = await rooms.join(guests[0].code, { name: 'TV', tv: true });
  return { rooms, guests, tv };
}

describe.each([true, false])('an audience, where open is %s', (open) => {
  it('is offered its moves, and neither the seats nor a TV are', async () => {
    const { guests, tv } = await play({ ...cheering, open }, 'Ann', 'Bo', 'Cy');
    const [ann, , cy] = guests;
    expect(cy.match.audienceMoves).toEqual([cheer(0), cheer(1)]);
    for (const other of [ann, tv]) {
      expect(other.match.audienceMoves).toBeUndefined();
      expect(await other.attempt({ type: 'audience-move', move: cheer(0) })).toBe('forbidden');
    }
    expect(await cy.attempt({ type: 'audience-move', move: cheer(2) })).toBe('illegal');
  });

  it('keeps the decision open, and each watcher is shown only their own choice, also after a restart', async () => {
    const { rooms, guests } = await play({ ...cheering, open }, 'Ann', 'Bo', 'Cy');
    const [ann, , cy] = guests;
    const late = await rooms.join(ann.code, { name: 'Di' });
    const { decision } = ann.match;
    await cy.act({ type: 'audience-move', move: cheer(0) });
    await cy.act({ type: 'audience-move', move: cheer(1) });
    expect(late.match.audienceChoice).toBeUndefined();
    await late.act({ type: 'audience-move', move: cheer(0) });
    expect(ann.match).toMatchObject({ decision, view: { cheers: 2 } });
    expect(ann.match.audienceChoice).toBeUndefined();

    await ann.move();
    expect(await cy.attempt({ type: 'audience-move', decision, move: cheer(0) })).toBe('stale');
    expect(await cy.attempt({ type: 'audience-move', move: cheer(0) })).toBe('illegal');
    await rooms.restart();
    expect((await rooms.connect(cy)).match.audienceChoice).toEqual(cheer(1));
  });
});

describe('a private channel', () => {
  const texts = (guest: Guest) => guest.all('chat').map(({ text }) => text);

  it('sends nothing at all to anyone outside it, and leaves no gap in their chat', async () => {
    const { rooms, guests, tv } = await play(conspiring, 'Ann', 'Bo', 'Cy', 'Di');
    const [ann, bo, cy, di] = guests;
    expect(guests.map(({ match }) => match.channels)).toEqual([
      ['room', 'plot'],
      ['room', 'plot'],
      ['room'],
      undefined,
    ]);
    await cy.act({ type: 'chat', text: 'Hello' });
    const heard = [cy, di, tv].map((guest) => guest.heard.length);
    for (let count = 0; count <= limits.chatHistory; count++)
      await ann.act({ type: 'chat', channel: 'plot', text: `Psst ${count}` });
    expect([cy, di, tv].map((guest) => guest.heard.length)).toEqual(heard);
    expect(bo.all('chat').at(-1)).toMatchObject({ name: 'Ann', channel: 'plot', text: `Psst ${limits.chatHistory}` });
    await cy.act({ type: 'chat', text: 'Anyone?' });

    await rooms.restart();
    for (const outsider of [cy, di, tv]) {
      expect((await rooms.connect(outsider)).all('chat')).toMatchObject([{ n: 1 }, { n: 2 }]);
    }
    const kept = Array.from({ length: limits.chatHistory }, (_, count) => `Psst ${count + 1}`);
    expect(texts(await rooms.connect(bo))).toEqual(['Hello', ...kept, 'Anyone?']);
  });

  it('refuses an outsider in the same words, whether or not the channel is there', async () => {
    const { guests } = await play(conspiring, 'Ann', 'Bo', 'Cy', 'Di');
    for (const outsider of guests.slice(2)) {
      for (const channel of ['plot', 'nothing', '__proto__']) {
        expect(await outsider.send({ type: 'chat', channel, text: 'Me too' })).toMatchObject({
          error: { code: 'forbidden', key: 'not-in-channel' },
        });
      }
    }
  });

  it('can keep a seat from chatting and reacting to everyone, until the match is over', async () => {
    const { guests } = await play(conspiring, 'Ann', 'Bo', 'Cy');
    const [ann, bo, cy] = guests;
    await ann.move();
    expect(cy.match.channels).toEqual(['alone']);
    expect(await cy.attempt({ type: 'chat', text: 'It was Bo' })).toBe('forbidden');
    expect(await cy.attempt({ type: 'react', reaction: 'wow' })).toBe('forbidden');
    await bo.move();
    await ann.move();
    await cy.act({ type: 'chat', text: 'I knew it' });
  });

  it('is not shown to whoever takes a seat over, nor kept in the history or past its match', async () => {
    const { rooms, guests } = await play(conspiring, 'Ann', 'Bo', 'Cy', 'Di');
    const [ann, , , di] = guests;
    await ann.act({ type: 'chat', channel: 'plot', text: 'Psst' });
    await ann.act({ type: 'give-seat', seat: 1, to: { member: di.member } });
    expect(texts(await rooms.connect(di))).not.toContain('Psst');
    for (const guest of [ann, di, ann]) await guest.move();
    const entry = await rooms.service.entry(ann.code, ann.token, ann.match.entry!);
    expect(JSON.stringify(entry)).not.toContain('Psst');
    await ann.act({ type: 'rematch' });
    expect(texts(await rooms.connect(ann))).not.toContain('Psst');
  });
});
