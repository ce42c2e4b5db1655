const tea = 'Game: Tea Party\nPlayer 1: Ada\nHand 1: nothing\n';
const quest = 'Game: Quest\nPlayer 1: Ada\nHero: Ada\n';
const marks = (count: number) => '\u0301'.repeat(count) + '\u0316'.repeat(count);

/** Files within the size limit that are built to be slow to read, with the start of each one's refusal. */
export const costlySaves: [what: string, text: string, refusal: string][] = [
  ['a long run of accents', `4${marks(16_000)}`, 'Line 1: A line can be at most'],
  ['a run of accents', `4${marks(400)}`, 'Line 1: This line piles too many accents'],
  ['a run of sound marks', `4${'\u0301\uFF9E'.repeat(400)}`, 'Line 1: This line piles too many accents'],
  ['a long run of commas', `${tea}Turn: 1${','.repeat(16_000)}x`, 'Line 4: A line can be at most'],
  ['a run of commas', `${tea}Turn: 1${','.repeat(990)}x`, 'Line 4: A turn is'],
  ['a line that swells', '\uFDFA'.repeat(21_000), 'Line 1: A line can be at most'],
  ['lines that swell', `${'\uFDFA'.repeat(1000)}\n`.repeat(8), 'Line 1: This is not a save file'],
  ['many lines', '4\n'.repeat(32_000), 'Line 201: This file holds more'],
  ['many columns', `${'4'.repeat(1000)}\n`.repeat(65), 'Line 9: This file holds more'],
  ['as many columns as are read', `${'4'.repeat(1000)}\n`.repeat(8), 'Line 1: Move 7'],
  ['a long journal', quest + 'Cell: yes\n'.repeat(190), 'Line 5: The story is at'],
  ['many notes', `${'#\n'.repeat(32_000)}8`, 'Line 32001: Move 1'],
  ['many blank lines', `${'\r'.repeat(65_000)}8`, 'Line 65001: Move 1'],
  ['many tabs', '4\t'.repeat(32_000), 'Line 1: A line can be at most'],
];
