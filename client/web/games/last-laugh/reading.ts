import { plural, t } from '@lingui/core/macro';
import type { Result } from '../../../../shared/games/last-laugh/schemas.ts';
import { placeOf, type Scene } from './props.ts';
import { isLastRound, wordPrompt, wordRound } from './wording.ts';

/** The winner comes last. */
function readResult({ prompt, answers }: Result, { nameOf }: Scene): string[] {
  const shown = answers.filter((answer) => answer !== null).sort((one, other) => one.points - other.points);
  // An answer with no rival was not put to a vote, so it has not been read yet.
  const unheard = answers.length === 1 ? [wordPrompt(prompt), ...shown.map(({ text }) => text)] : [];
  const scored = shown.flatMap(({ writers, points }) => [
    nameOf(writers),
    plural(points, { one: '# point', other: '# points' }),
  ]);
  return [...unheard, ...scored];
}

function linesOf(scene: Scene): string[] {
  const { view } = scene;
  // Whoever overheard a player's prompt would know that one of its answers is theirs.
  if (view.phase === 'writing') {
    const stakes = isLastRound(view) ? [t`Last round: double points!`] : [];
    return [wordRound(view), ...stakes, t`Your prompt is on your own screen.`];
  }
  const prompt = view.prompt ? [wordPrompt(view.prompt)] : [];
  if (view.phase === 'voting') return [...prompt, ...(view.answers ?? []).filter((text) => text !== null)];
  return view.phase === 'result' ? (view.results ?? []).flatMap((result) => readResult(result, scene)) : [];
}

/** The moment changes when an answer is hidden, which stops it from being read out. */
export function readAloud(scene: Scene) {
  const lines = linesOf(scene);
  return { moment: [placeOf(scene.view), ...lines].join(), lines };
}
