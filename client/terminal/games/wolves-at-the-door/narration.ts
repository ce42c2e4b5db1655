import { seatsIn, wolvesLeft } from '../../../../shared/games/wolves-at-the-door/counts.ts';
import { deedsOf, type Deed } from '../../../../shared/games/wolves-at-the-door/deeds.ts';
import type { Chapter, Role, Vote } from '../../../../shared/games/wolves-at-the-door/schemas.ts';
import { tally } from '../../../../shared/games/wolves-at-the-door/tally.ts';
import { count, listOf } from '../../wording.ts';
import type { Scene as AnyScene } from '../terminal-game.ts';

export type Scene = AnyScene<'wolves-at-the-door'>;

export const roleNames: Record<Role, string> = {
  wolf: 'a wolf',
  seer: 'the seer',
  healer: 'the healer',
  villager: 'a villager',
};

export const namesOf = (seats: number[], { name }: Scene) => listOf(seats.map(name), 'and');

export const tellVotes = (votes: (Vote | null)[], scene: Scene) =>
  tally(votes).map(
    ({ choice, seats }) =>
      `  ${choice === 'abstain' ? 'Abstained' : scene.name(choice)}: ${seats.length} (${namesOf(seats, scene)})`,
  );

export function tellChapter(chapter: Chapter, scene: Scene): string[] {
  const { out } = chapter;
  const [name, role] = out ? [scene.name(out.seat), roleNames[out.role]] : [];
  const bold = (line: string) => scene.paint('bold', line);
  switch (chapter.type) {
    case 'night':
      return [bold(out ? `The wolves took ${name}, who was ${role}.` : 'Nobody was taken in the night.')];
    case 'day':
      return [
        ...tellVotes(chapter.votes, scene),
        bold(out ? `The village sent away ${name}, who was ${role}.` : 'The village sent nobody away.'),
      ];
    case 'left':
      return [bold(`${name} has left the village, and was ${role}.`)];
  }
}

function tellDeed(deed: Deed, scene: Scene): string {
  const target = scene.name(deed.target);
  switch (deed.type) {
    case 'hunted':
      return `  ${namesOf(deed.wolves, scene)} went for ${target}.`;
    case 'saw':
      return `  ${scene.name(deed.seat)} saw that ${target} is ${deed.isWolf ? 'a wolf' : 'no wolf'}.`;
    case 'healed':
      return `  ${scene.name(deed.seat)} ${deed.saved ? 'saved' : 'watched over'} ${target}.`;
  }
}

/** Night by night. What was done unseen is in it once the match is over. */
export function tellStory(scene: Scene): string[] {
  const { view } = scene.match;
  return view.story.flatMap((chapter) => {
    if (chapter.type === 'left') return ['', ...tellChapter(chapter, scene)];
    const isNight = chapter.type === 'night';
    const deeds = isNight ? deedsOf(view, chapter.round).map((deed) => tellDeed(deed, scene)) : [];
    return ['', `== ${isNight ? 'Night' : 'Day'} ${chapter.round} ==`, ...deeds, ...tellChapter(chapter, scene)];
  });
}

const wolves = (number: number) => (number === 1 ? '1 wolf' : `${number} wolves`);

export function tellCast({ match: { view } }: Scene): string {
  const { wolf, healer, villager } = view.dealt;
  const cast = [wolves(wolf), 'a seer', ...(healer > 0 ? ['a healer'] : []), count(villager, 'villager')];
  return `There are ${listOf(cast, 'and')}.`;
}

export function tellWolvesLeft({ match: { view } }: Scene): string {
  return `${seatsIn(view).length} are still in, with ${wolves(wolvesLeft(view))} among them.`;
}

export function tellEnding(scene: Scene): string[] {
  const { ending, roles } = scene.match.view;
  if (!ending) return [];
  const { side, guessers, watchers } = ending;
  const verdicts = { village: 'The village wins!', wolves: 'The wolves win!' };
  return [
    '',
    ...roles.flatMap((role, seat) => (role ? `  ${scene.name(seat)} was ${roleNames[role]}.` : [])),
    ...guessers.map(({ seat, right }) => `${scene.name(seat)} guessed ${wolves(right)} after going out.`),
    ...(watchers.guessed > 0 ? [`Watchers who guessed a wolf: ${watchers.right} of ${watchers.guessed}.`] : []),
    scene.paint('bold', side ? verdicts[side] : 'Three days and nights have passed with nobody out. Nobody wins.'),
  ];
}
