import { expect, test } from 'vitest';
import { english } from '../../shared/text/english.ts';

test('a message takes its values and the right plural', () => {
  const message = "{name}'s score is {count, plural, one {# point} other {# points}}.";
  expect(english(message, { name: 'Ann', count: 1 })).toBe("Ann's score is 1 point.");
  expect(english(message, { name: 'Bo', count: 2 })).toBe("Bo's score is 2 points.");
});

test.each(['{count}', '\\x1b[2J', '\\u0041', 'C:\\saves\\', "'#'", '$&'])('the value %s stays as typed', (name) => {
  expect(english('Hello, {name}.', { name, count: 1 })).toBe(`Hello, ${name}.`);
});
