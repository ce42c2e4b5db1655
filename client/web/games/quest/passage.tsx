import { t } from '@lingui/core/macro';
import type { View } from '../../../../shared/games/index.ts';
import { isEnding } from '../../../../shared/games/quest/names.ts';
import { joinSentences, tellResult, tellScene } from '../../../../shared/games/quest/prose.ts';
import { recap, tellVerdict } from '../../../../shared/games/quest/recap.ts';
import type { Verdict } from '../../../../shared/games/quest/schemas.ts';
import type { Room } from '../../../../shared/protocol/room.ts';
import { seatName } from '../../../../shared/protocol/seats.ts';
import { isolate } from '../../ui/name.tsx';
import { Glyph } from './art/glyph.tsx';
import { Die } from './art/things.tsx';
import { say } from './say.ts';
import './passage.css';

export const wordVerdict = (verdict: Verdict, room: Room) =>
  room.seats.length > 1 || verdict.watcherVotes
    ? tellVerdict(say, verdict, (seat) => isolate(seatName(room, seat)))
    : '';

const tellNames = () => ({
  jab: t({ message: 'Jab', comment: 'An enemy’s light attack' }),
  smash: t`Big blow`,
  dazed: t({ message: 'Dazed', comment: 'Said of any enemy, man or woman' }),
});

function Result({ last, room }: { last: Verdict; room: Room }) {
  const { deed } = last;
  const verdict = wordVerdict(last, room);
  const result = tellResult(say, deed);
  if (!verdict && !result) return null;
  return (
    <p class="q-result">
      {deed.roll && (
        <Glyph radius={20}>
          <Die face={deed.roll} />
        </Glyph>
      )}
      <span>
        {verdict && <b>{verdict} </b>}
        {result}
      </span>
    </p>
  );
}

/** What just happened, where the hero is now, and what the enemy is about to do. */
export function Passage({ room, view }: { room: Room; view: View<'quest'> }) {
  const { scene, enemy, last } = view;
  const isMidBattle = last?.deed.scene === scene;
  const result = last && <Result last={last} room={room} />;
  return (
    // A stop for the keyboard, so that it can be scrolled where large type makes it overflow.
    <section class="q-passage" aria-label={t`Story`} tabIndex={0} data-focus={isEnding(scene) || undefined}>
      <div key={scene} id="q-page" class="q-page">
        {!isMidBattle && result}
        <h2>{say(`quest.${scene}.title`)}</h2>
        {isMidBattle ? result : <p>{tellScene(say, view, isolate(view.hero), last?.deed)}</p>}
        {enemy && (
          <p class="q-tell" data-tell={enemy.tell}>
            <b>{tellNames()[enemy.tell]}</b> {say(`quest.${enemy.id}.${enemy.tell}`)}
          </p>
        )}
        {isEnding(scene) && (
          <p class="q-next-time">
            <b>{t`Next time:`}</b> {joinSentences(say, recap(say, view).ideas)}
          </p>
        )}
      </div>
    </section>
  );
}
