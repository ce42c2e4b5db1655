import { i18n } from '@lingui/core';
import { expect, test, vi } from 'vitest';
import { messageOf } from '../../../client/web/ui/problem.tsx';
import { Refusal } from '../../../shared/protocol/errors.ts';
import { because } from '../../../shared/text/refuse.ts';

vi.hoisted(() => vi.stubGlobal('document', { querySelector: () => null }));

i18n.loadAndActivate({
  locale: 'de',
  messages: {
    'at-line': 'Zeile {line}: {reason}',
    'room-full': 'Der Raum fasst {most, plural, one {# Person} other {# Personen}}.',
    'no-such-bot': '{game} hat keinen Bot {text}.',
    'bad-vote': 'Zur Wahl steht {choices}.',
    'Connect Four': 'Vier gewinnt',
  },
});

test("a refusal is in the page's language, whether it was thrown or is an answer", () => {
  const refusal = new Refusal('illegal', because('room-full', { most: 2 }));
  expect([refusal, refusal.problem].map(messageOf)).toEqual(Array(2).fill('Der Raum fasst 2 Personen.'));
});

test('its line, game and alternatives are translated too, and typed text is isolated and unchanged', () => {
  const values = { line: 3, game: 'connect-four', text: '"\\x41"' };
  expect(messageOf({ message: '', key: 'no-such-bot', values })).toBe(
    'Zeile 3: \u2068Vier gewinnt\u2069 hat keinen Bot \u2068"\\x41"\u2069.',
  );
  expect(messageOf(because('bad-vote', { choices: ['run', 'fight'] }))).toBe(
    'Zur Wahl steht \u2068run\u2069 oder \u2068fight\u2069.',
  );
});

test('a refusal with no key, or with one that the page lacks, keeps its own words', () => {
  expect(messageOf(new Refusal('illegal', 'Be kind.'))).toBe('Be kind.');
  expect(messageOf({ message: 'From a newer server.', key: 'newer' })).toBe('From a newer server.');
});
