import { expect, it } from 'vitest';
import { idsIn } from '../../../server/engine/attachments.ts';
import type { GameId } from '../../../shared/games/catalogue.ts';
import type { Move } from '../../../shared/games/index.ts';
import { usePlugins } from '../../support/games.ts';
import { counting } from '../../support/plugins.ts';
import { openRooms } from '../../support/rooms.ts';
import { historyOf } from './evenings.ts';

const IMAGE = `data:image/png;base64,${btoa('not quite a PNG')}`;
const resigning = { resign: () => ({ state: { count: 3 } }), resigned: () => [] };

/** Ann holds both seats. */
async function openCounting(changes: object) {
  usePlugins(counting({ open: true, ...changes }));
  const rooms = openRooms();
  const [ann] = await rooms.lobby('counting' as GameId, 'Ann');
  await ann.act({ type: 'add-seat', name: 'Bob' });
  await ann.act({ type: 'start' });
  return { rooms, ann, history: historyOf(rooms, ann) };
}

it("keeps a plug-in's attachments through an undo of its finish, and downloads an image as one", async () => {
  const { rooms, ann, history } = await openCounting({
    ...resigning,
    takebacks: true,
    attachments: ['note'],
    moveSchemas: { count: { examples: [{ type: 'count' }] } },
    timeOut: resigning.resign,
    play: ({ count, notes = [] }, _seat, { note }) => ({ state: { count: count + 1, notes: [...notes, note] } }),
  });
  for (const note of [IMAGE, 'two', 'three']) await ann.move({ type: 'count', note } as unknown as Move);
  const ids = [...idsIn(ann.match.view)];
  await ann.act({ type: 'undo' });
  expect(await history.list()).toEqual([]);
  expect(await history.attachment(ids[0])).toBe(IMAGE);
  await ann.act({ type: 'redo' });
  await ann.act({ type: 'end-match' });

  const files = await history.files();
  const names = [`${ids[0]}.png`, `${ids[2]}.json`];
  expect(names.map((name) => files[`0002-2030-01-01-counting/${name}`])).toEqual(['not quite a PNG', '"three"']);
  await ann.act({ type: 'delete-history', entry: '2' });
  expect(await rooms.store.attachmentBytes()).toBe(0);
});

it('writes no save in a notation too long to be read, and keeps the match all the same', async () => {
  const save = { write: () => Array<string>(300).fill('Count: 1'), read: () => ({ count: 1 }) };
  const { rooms, ann, history } = await openCounting({ ...resigning, save });
  await expect(rooms.service.saveFile(ann.code, ann.token)).rejects.toMatchObject({ key: 'save-too-large' });
  while (!ann.match.outcome) await ann.move();
  const { view, hasSave } = await history.open('1');
  expect([view, hasSave]).toEqual([{ count: 3 }, undefined]);
});
