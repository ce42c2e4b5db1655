import { readFileSync } from 'node:fs';

const page = readFileSync('docs/adding-a-game.md', 'utf8');

/** The tutorial's blocks of code for one file, in order. */
export const tutorialFile = (name: string) =>
  [...page.matchAll(/^```jsx? (\S+)\n([^]*?)^```/gm)]
    .flatMap(([, file, code]) => (file === name ? code : []))
    .join('\n');

/** The folder of a reader who has followed it to its end. */
export const tutorialFiles = {
  'game.mjs': tutorialFile('game.mjs').replace('export default {', `$& ${/add `(screen: .*?)`/.exec(page)![1]},`),
  'game.test.mjs': tutorialFile('game.test.mjs'),
  'screen.jsx': tutorialFile('screen.jsx'),
};
