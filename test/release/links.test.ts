import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';

const root = fileURLToPath(new URL('../..', import.meta.url));
const docs = readdirSync(join(root, 'docs'), { recursive: true, encoding: 'utf8' });
const pages = [
  'README.md',
  'CHANGELOG.md',
  ...docs.filter((file) => file.endsWith('.md')).map((file) => join('docs', file)),
];

const proseOf = (file: string) => readFileSync(file, 'utf8').replace(/^```.*?^```/gms, '');

/** As GitHub makes them: a repeated heading gets a number. */
function anchorsIn(file: string): string[] {
  const slugs = Array.from(proseOf(file).matchAll(/^#+ (.+)$/gm), ([, heading]) =>
    heading
      .replace(/\]\(.*?\)/g, '')
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, at) => {
    const earlier = slugs.slice(0, at).filter((other) => other === slug).length;
    return earlier > 0 ? `${slug}-${earlier}` : slug;
  });
}

function relativeLinksIn(file: string): string[] {
  const links = proseOf(file)
    .replace(/`[^`\n]*`/g, '')
    .matchAll(/(?:\]\(|^\[.+\]: |\b(?:src|href)=")([^\s")]+)/gm);
  return Array.from(links, ([, link]) => link).filter((link) => !/^[a-z]+:/.test(link));
}

function leadsSomewhere(link: string, from: string): boolean {
  const [path, anchor] = link.split('#').map(decodeURIComponent);
  const target = path ? join(dirname(from), path) : from;
  return existsSync(target) && (!anchor || !target.endsWith('.md') || anchorsIn(target).includes(anchor));
}

it('finds links, and tells a good one from a broken one', () => {
  const readme = join(root, 'README.md');
  expect(relativeLinksIn(readme)).toContain('docs/protocol.md');
  const links = ['docs/protocol.md#the-room', 'docs/protocol.md#nowhere', 'docs/nothing.md'];
  expect(links.map((link) => leadsSomewhere(link, readme))).toEqual([true, false, false]);
});

it.each(pages)('%s has no broken link or anchor', (page) => {
  const file = join(root, page);
  expect(relativeLinksIn(file).filter((link) => !leadsSomewhere(link, file))).toEqual([]);
});
