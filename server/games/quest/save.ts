import { isEnding, sceneIds, type ChoiceId } from '../../../shared/games/quest/names.ts';
import type { Ballots, WatcherVotes } from '../../../shared/games/quest/schemas.ts';
import { reasonIn } from '../../../shared/text/refuse.ts';
import { nameSchema } from '../../../shared/text/names.ts';
import type { SaveFormat, SaveLine } from '../../engine/definition.ts';
import { refuseLine, refuseUnknownLine } from '../../engine/saves/save-format.ts';
import { choicesIn, type Adventure } from './adventure.ts';
import { gistOf, readJournal, wordsOf, writeDeed } from './save-journal.ts';
import { noBallots, type State } from './state.ts';
import { countVotes, lastVotes, openVotes } from './vote.ts';

const NONE = 'none';

/** Lines that only repeat what follows from the journal, for the reader's sake. */
const summary: Record<string, (adventure: Adventure) => string | number | undefined> = {
  Scene: ({ scene }) => scene,
  Health: ({ health }) => health,
  Gold: ({ gold }) => gold,
  Weapon: ({ weapon }) => weapon ?? NONE,
  'Enemy health': ({ foe }) => foe?.health,
};

const settings = [
  'Hero',
  ...Object.keys(summary),
  'Tell',
  'Votes',
  'Watchers',
  'Last votes',
  'Last watchers',
  'Resigned',
];

const settingsByGist = new Map(settings.map((name) => [gistOf(name), name]));
const sceneGists = new Set(sceneIds.map(gistOf));

const writeBallots = (cast: Ballots) =>
  cast.some(Boolean) ? cast.map((choice) => choice ?? NONE).join(', ') : undefined;

const writeWatcherVotes = (votes: WatcherVotes | undefined) =>
  votes &&
  Object.entries(votes)
    .map((each) => each.join(' '))
    .join(', ');

function write(state: State): string[] {
  const { hero, adventure, deeds, ballots, lastBallots, lastWatcherVotes, out } = state;
  const values = {
    Hero: hero,
    ...Object.fromEntries(Object.entries(summary).map(([key, value]) => [key, value(adventure)])),
    Tell: adventure.foe?.tell,
    Votes: writeBallots(ballots),
    Watchers: writeWatcherVotes(openVotes(state).watcherVotes),
    'Last votes': writeBallots(lastBallots),
    'Last watchers': writeWatcherVotes(lastWatcherVotes),
    Resigned: out.length > 0 ? out.map((seat) => `player ${seat + 1}`).join(', ') : undefined,
  };
  const lines = Object.entries(values).flatMap(([key, value]) => (value === undefined ? [] : [`${key}: ${value}`]));
  return deeds.length > 0
    ? [
        ...lines,
        '',
        '# The journal, a line for each choice. The lines above must agree with it.',
        ...deeds.map(writeDeed),
      ]
    : lines;
}

function sortLines(lines: SaveLine[]) {
  const journal: SaveLine[] = [];
  const named = new Map<string, SaveLine>();
  for (const line of lines) {
    const key = gistOf(line.key);
    const setting = settingsByGist.get(key);
    if (setting && named.has(setting)) refuseLine(line, 'line-twice', { name: setting });
    if (setting) named.set(setting, line);
    else if (sceneGists.has(key)) journal.push(line);
    else refuseUnknownLine(line);
  }
  return { journal, named };
}

function readHero(line: SaveLine): string {
  const name = nameSchema.safeParse(line.value);
  return name.success ? name.data : refuseLine(line, reasonIn(name.error));
}

function readTell(adventures: Adventure[], line: SaveLine | undefined, end: Pick<SaveLine, 'number'>): Adventure {
  const fitting = line ? adventures.filter(({ foe }) => foe?.tell === gistOf(line.value)) : adventures;
  if (fitting.length === 1 && fitting[0]) return fitting[0];
  const tells = adventures.flatMap(({ foe }) => foe?.tell ?? []).sort();
  if (tells.length === 0) refuseLine(line ?? end, 'tell-without-battle');
  return refuseLine(line ?? end, 'tell-missing', { lines: tells.map((tell) => `"Tell: ${tell}"`) });
}

function checkSummary(named: Map<string, SaveLine>, adventure: Adventure): void {
  for (const [key, value] of Object.entries(summary)) {
    const line = named.get(key);
    const truth = String(value(adventure) ?? NONE);
    if (line && gistOf(line.value) !== gistOf(truth)) {
      refuseLine(line, 'journal-disagrees', { name: key, value: truth });
    }
  }
}

function readResigned(line: SaveLine | undefined, seats: number, { scene }: Adventure): number[] {
  if (!line || gistOf(line.value) === NONE) return [];
  const out = wordsOf(line.value).flatMap((word) => (/^(players?|and)$/.test(word) ? [] : Number(word) - 1));
  if (!out.every((seat) => seat >= 0 && seat < seats)) refuseLine(line, 'no-such-player', { most: seats });
  if (new Set(out).size < out.length) refuseLine(line, 'resigned-twice');
  if (out.length === seats && isEnding(scene)) refuseLine(line, 'nobody-stayed');
  return out.sort((one, other) => one - other);
}

// The one choice of two words is joined up again, so that spaces alone can separate votes.
const votesOn = (line: SaveLine) => gistOf(line.value).replaceAll('pick lock', 'pick-lock').split(' ');

function readBallots(line: SaveLine, seats: number, choices: ChoiceId[]): Ballots {
  const words = votesOn(line);
  if (words.length !== seats) refuseLine(line, 'votes-missing', { none: NONE, count: seats });
  return words.map((word) => {
    if (word === NONE) return null;
    const choice = choices.find((offered) => offered === word);
    return choice ?? refuseLine(line, 'bad-vote', { choices: [...choices, NONE] });
  });
}

function readVotes(line: SaveLine | undefined, seats: number, { scene }: Adventure, out: number[]): Ballots {
  if (!line) return noBallots(seats);
  const choices = choicesIn(scene);
  const ballots = readBallots(line, seats, choices.length > 1 ? choices : []);
  if (out.some((seat) => ballots[seat])) refuseLine(line, 'resigner-voted');
  const cast = ballots.filter(Boolean).length;
  if (cast > 0 && cast + out.length === seats) refuseLine(line, 'vote-not-closed');
  return ballots;
}

const lastDeed = (line: SaveLine, deeds: State['deeds']) => deeds.at(-1) ?? refuseLine(line, 'votes-without-journal');

function readLastVotes(line: SaveLine | undefined, seats: number, deeds: State['deeds']): Ballots {
  if (!line) return noBallots(seats);
  const choices = choicesIn(lastDeed(line, deeds).scene);
  const ballots = readBallots(line, seats, choices);
  if (choices.length === 1 && ballots.filter(Boolean).length > 1) refuseLine(line, 'votes-on-only-choice');
  return ballots;
}

/** As in "attack 3, defend 1". */
function readWatcherVotes(line: SaveLine, { scene }: Pick<Adventure, 'scene'>): WatcherVotes {
  if (isEnding(scene)) refuseLine(line, 'journal-after-end', { scene });
  const choices = choicesIn(scene);
  if (choices.length === 1) refuseLine(line, 'votes-on-only-choice');
  const words = votesOn(line);
  const votes: WatcherVotes = {};
  for (let at = 0; at < words.length; at += 2) {
    const choice = choices.find((offered) => offered === words[at] && !votes[offered]);
    if (!choice || !/^[1-9]\d{0,5}$/.test(words[at + 1] ?? '')) refuseLine(line, 'bad-watcher-votes', { choices });
    votes[choice] = Number(words[at + 1]);
  }
  return votes;
}

function readLastQuestion(named: Map<string, SaveLine>, seats: number, deeds: State['deeds']) {
  const [players, watchers] = [named.get('Last votes'), named.get('Last watchers')];
  const votes = {
    lastBallots: readLastVotes(players, seats, deeds),
    ...(watchers && { lastWatcherVotes: readWatcherVotes(watchers, lastDeed(watchers, deeds)) }),
  };
  const [line, last] = [players ?? watchers, deeds.at(-1)?.choice];
  const chosen = countVotes(lastVotes(votes), deeds.length - 1)?.choice;
  if (line && last && chosen && chosen !== last) refuseLine(line, 'votes-disagree', { chosen, last });
  return votes;
}

function read(lines: SaveLine[], seats: number): State {
  const end = lines.at(-1) ?? { number: 1 };
  const { journal, named } = sortLines(lines);
  const hero = readHero(named.get('Hero') ?? refuseLine(end, 'hero-missing'));
  const { deeds, adventures } = readJournal(journal);
  const adventure = readTell(adventures, named.get('Tell'), end);
  checkSummary(named, adventure);
  const out = readResigned(named.get('Resigned'), seats, adventure);
  const ballots = readVotes(named.get('Votes'), seats, adventure, out);
  const watchers = named.get('Watchers');
  const loaded = watchers && { loadedWatcherVotes: readWatcherVotes(watchers, adventure) };
  return { hero, adventure, deeds, ballots, ...loaded, ...readLastQuestion(named, seats, deeds), out };
}

export const saveFormat: SaveFormat<State> = { write, read };
