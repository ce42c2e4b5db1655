import { t } from '@lingui/core/macro';
import type { TellId } from '../../../../shared/games/quest/names.ts';
import { Picture } from './picture.tsx';
import './journal.css';

const lessons = (): [TellId, string, string][] => [
  [
    'jab',
    t({ message: 'A jab', comment: 'An enemy’s light attack' }),
    t`It only stings. Attack, and you strike first.`,
  ],
  ['smash', t`A big blow`, t`Defend! You lose just 1 health, and the enemy is dazed.`],
  ['dazed', t({ message: 'Dazed', comment: 'Said of any enemy, man or woman' }), t`Your attack is free.`],
];

export function HowToPlay() {
  return (
    <>
      <p>
        <b>{t`Escape the dungeon and find 50 gold to buy Chegg, before your health runs out.`}</b>{' '}
        {t`Read, then tap a choice. In a battle, the enemy gives away its next move:`}
      </p>
      <ul class="q-journal">
        {lessons().map(([tell, title, lesson]) => (
          <li key={tell}>
            <Picture scene="guard" weapon="scimitar" tell={tell} shielded={tell === 'smash'} />
            <h3>{title}</h3>
            <p>{lesson}</p>
          </li>
        ))}
      </ul>
      <p>
        <b>{t`A party shares one hero and votes.`}</b>{' '}
        {t`The most votes win, and the player with the flag settles a tie. Until the last vote is in, you can tap another choice to change yours. If the story moves on while you are reading, it is all in the journal.`}{' '}
        {t`Watchers can vote too.`}
      </p>
    </>
  );
}
