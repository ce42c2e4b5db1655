import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { everyItem } from '../../server/store/backup/export.ts';
import { makeBackup, parseBackup } from '../../server/store/backup/format.ts';
import { restoreRooms } from '../../server/store/backup/import.ts';
import { historyOf, passPictures, playMatches } from '../server/history/evenings.ts';
import { damaged, fieldDamage, fuzzing } from '../support/fuzzing.ts';
import { openRooms } from '../support/rooms.ts';

it('a damaged backup gives back the whole history, or a line and a reason', async () => {
  const rooms = openRooms();
  const guests = await rooms.match('pass-the-picture', 'Ann', 'Bo', 'Cy');
  const [ann] = guests;
  await passPictures(guests);
  await ann.act({ type: 'set-game', game: 'connect-four' });
  await ann.act({ type: 'start' });
  await playMatches(guests, 1);
  const files = await historyOf(rooms, ann).files();
  expect(Object.keys(files).join()).toMatch(/\.svg/);
  const now = rooms.clock.now();
  const lines: string[] = await Readable.from(makeBackup(everyItem(rooms.store), now)).toArray();

  const place = fc.nat(lines.length - 1);
  const backups = fc.oneof(
    damaged([lines.join('')]).map((text) => text.split('\n')),
    fc.tuple(place, fieldDamage).map(([at, damage]) => lines.with(at, JSON.stringify(damage(JSON.parse(lines[at]))))),
    fc
      .tuple(place, fc.nat(1), fc.subarray(lines, { maxLength: 1 }))
      .map(([at, lost, added]) => lines.toSpliced(at, lost, ...added)),
  );
  const verdicts = new Set<boolean>();
  const property = fc.asyncProperty(backups, async (backup) => {
    const restored = openRooms();
    const items = parseBackup(Readable.from(backup), now);
    const refusal = await restoreRooms(restored.store, items, { now, replace: false }).then(() => '', String);
    verdicts.add(refusal === '');
    if (refusal) expect(refusal).toMatch(/^Error: (line \d+|it is|its last line) /);
    else expect(await historyOf(restored, ann).files()).toEqual(files);
  });
  await fc.assert(property, fuzzing(1, 200));
  expect(verdicts).toEqual(new Set([true, false]));
});
