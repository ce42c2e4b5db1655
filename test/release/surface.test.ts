import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { describeApi } from '../../scripts/openapi.ts';
import { breaks, currentSurface } from './surface.ts';

const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

const SEEN_SEATS = "Each of an intent's `seen.seats` needs its `player`, and its other fields are ignored.";
const breaksOf3 = Object.fromEntries([
  ['intent.seen.seats[] has changed its need for player', SEEN_SEATS],
  ...['member', 'name', 'left', 'keptFor', 'keptName', 'bot'].map((field) => [
    `intent.seen.seats[].${field} is gone`,
    SEEN_SEATS,
  ]),
]);
/** By the release that a program was written against: each break since, with its upgrade step in CHANGELOG.md. */
const listedBreaks: Record<string, Record<string, string>> = { '1.0.0': breaksOf3, '2.0.0': breaksOf3 };

// A release adds a file here, and none is ever changed.
it.each(readdirSync('test/fixtures/surface'))(
  'keeps the public surface in %s, but for the breaks that are listed',
  (file) => {
    const listed = listedBreaks[basename(file, '.json')] ?? {};
    const found = breaks(readJson(`test/fixtures/surface/${file}`), currentSurface());
    expect([...new Set(found)]).toEqual(Object.keys(listed));
    for (const step of Object.values(listed)) expect(readFileSync('CHANGELOG.md', 'utf8')).toContain(step);
  },
);

it('has a record of this release, as its surface and as stored rooms', () => {
  expect(readdirSync('test/fixtures/surface')).toContain(`${manifest.version}.json`);
  expect(readdirSync('test/fixtures/stored')).toContain(manifest.version);
});

it.each([
  ['"env PORT",', '', 'env PORT is gone'],
  ['"parlour solve --all",', '', 'parlour solve --all is gone'],
  ['"export Dice from ./game",', '', 'export Dice from ./game is gone'],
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
