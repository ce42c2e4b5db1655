import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { describeApi } from '../../scripts/openapi.ts';
import { breaks, currentSurface } from './surface.ts';

const readJson = (path: string, reviver?) => JSON.parse(readFileSync(path, 'utf8'), reviver);

/** CHANGELOG.md lists this break: each of `seen.seats` now needs its `player`, and no other field of it is read. */
const withoutSeenSeats = (key: string, value) =>
  key === 'seen' && value.properties
    ? { ...value, properties: { ...value.properties, seats: { type: 'array', maxItems: 64 } } }
    : value;

// A release adds a file here, and none is ever changed.
it.each(readdirSync('test/fixtures/surface'))('keeps all of the public surface in %s', (file) => {
  expect(breaks(readJson(`test/fixtures/surface/${file}`, withoutSeenSeats), currentSurface())).toEqual([]);
});

it.each([
  ['"env PORT",', '', 'env PORT is gone'],
  ['"parlour solve --all",', '', 'parlour solve --all is gone'],
  ['"nameLength":24', '"nameLength":23', 'nameLength is lower'],
  ['"const":"rematch"', '"const":"again"', 'intent.type has changed its values'],
  ['"maximum":12', '"maximum":10', 'intent.bots[].depth has changed its maximum'],
  ['"required":["name","game"]', '"required":["name","game","key"]', 'POST /api/rooms has changed its need for key'],
  ['"online":{', '"present":{', 'room.members[].online is gone'],
  ['"required":["n","member",', '"required":["member",', 'chat has changed its promise of n'],
])('notices when %s becomes %s', (before, after, loss) => {
  const changed = JSON.parse(JSON.stringify(currentSurface()).replace(before, after));
  expect(breaks(currentSurface(), changed)).toEqual([loss]);
});

it('has an OpenAPI description that is up to date (npm run openapi)', () => {
  expect(readJson('docs/openapi.json')).toEqual(describeApi());
});
