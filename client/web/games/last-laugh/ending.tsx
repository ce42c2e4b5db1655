import { t } from '@lingui/core/macro';
import { bestAnswers } from '../../../../shared/games/last-laugh/best-answers.ts';
import { Podium } from '../../kit/index.ts';
import type { Props, Scene } from './props.ts';
import { Credit } from './result.tsx';
import { wordPrompt, wordRound } from './wording.ts';

/** A TV lists this many, and any who tie with the last of them. */
const PLACES_ON_TV = 9;

function Standings({ view: { scores, out }, tv }: Scene & { tv?: boolean }) {
  const ranked = scores.filter((_, seat) => !out.includes(seat)).sort((one, other) => other - one);
  const least = tv ? (ranked[PLACES_ON_TV - 1] ?? 0) : 0;
  const listed = scores.map((score, seat) => (out.includes(seat) || score < least ? null : score));
  return <Podium scores={listed} format={tv ? String : undefined} />;
}

function BestAnswers({ view: { results = [] }, most }: Scene & { most: number }) {
  const best = bestAnswers(results, most);
  if (best.length === 0) return null;
  return (
    <section class="ll-best">
      <h2>{t`The best answers`}</h2>
      <ol class="ll-cards">
        {best.map((answer, place) => (
          <li key={place} class="card" style={{ '--place': place }}>
            <p class="soft" dir="auto">
              {wordPrompt(answer.prompt)}
            </p>
            <strong dir="auto">{answer.text}</strong>
            <Credit {...answer} />
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Ending(props: Props) {
  return (
    <div class="ll-ending">
      <Standings {...props} />
      <BestAnswers {...props} most={props.tv ? 3 : 5} />
    </div>
  );
}

/** The match in the history: its best answers, its standings, and then every answer. */
export function Story(scene: Scene) {
  const { results = [], rounds } = scene.view;
  return (
    <div class="ll-story">
      <BestAnswers {...scene} most={5} />
      <Standings {...scene} />
      {[...new Set(results.map(({ round }) => round))].map((round) => (
        <section key={round}>
          <h2>{wordRound({ round, rounds })}</h2>
          <ol class="ll-cards">
            {results
              .filter((result) => result.round === round && result.answers.some(Boolean))
              .map(({ prompt, answers }, place) => (
                <li key={place} class="card">
                  <p class="soft" dir="auto">
                    {wordPrompt(prompt)}
                  </p>
                  {answers
                    .filter((answer) => answer !== null)
                    .sort((one, other) => other.points - one.points)
                    .map((answer) => (
                      <div key={answer.text}>
                        <strong dir="auto">{answer.text}</strong>
                        <Credit {...answer} />
                      </div>
                    ))}
                </li>
              ))}
          </ol>
        </section>
      ))}
    </div>
  );
}
