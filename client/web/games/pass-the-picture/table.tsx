import { useEffect } from 'preact/hooks';
import type { GameEvent } from '../../../../shared/games/index.ts';
import { isDrawn } from '../../../../shared/games/pass-the-picture/tasks.ts';
import type { Sound } from '../../device/sounds.ts';
import { DrawPage } from './draw-page.tsx';
import { Gallery } from './gallery.tsx';
import { LookPage } from './look-page.tsx';
import type { Id, Props } from './moves.ts';
import { Progress } from './progress.tsx';
import { Reveal } from './reveal.tsx';
import { useLook } from './use-look.ts';
import { pageKey } from './use-work.ts';
import { WritePage } from './write-page.tsx';
import './table.css';
import './desk.css';
import './progress.css';
import './reveal.css';
import './book.css';
import './gallery.css';

const sounds: Partial<Record<string, Sound>> = {
  'handed-in': 'tap',
  shown: 'roll',
  starred: 'gain',
} satisfies Partial<Record<GameEvent<Id>['type'], Sound>>;

function Phase(props: Props) {
  const { phase, hand, books, reveal, finished } = props.match.view;
  const isLooking = useLook(props);
  if (phase === 'over') return <Gallery {...props} />;
  if (reveal && books[0]) return <Reveal {...props} book={books[0]} place={reveal} />;
  if (isLooking) return <LookPage {...props} drawing={hand?.given?.drawing} />;
  if (!hand || phase === 'looking' || props.mySeats.some((seat) => finished.includes(seat))) {
    return <Progress {...props} />;
  }
  const Page = isDrawn(hand.task) ? DrawPage : WritePage;
  return <Page key={pageKey(props, hand)} {...props} hand={hand} />;
}

export function Table(props: Props) {
  const latest = props.match.events[props.match.events.length - 1];
  useEffect(() => {
    const sound = latest && sounds[latest.type];
    if (sound) props.sound(sound);
  }, [latest?.n]);
  return (
    <div class={`pp-table ${props.tv ? 'pp-tv' : ''}`}>
      <Phase {...props} />
    </div>
  );
}
