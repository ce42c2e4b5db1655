import { t } from '@lingui/core/macro';
import type { DevState, News } from '../../../shared/dev/state.ts';
import { language } from './language.ts';
import { isConnected, refusal } from './link.ts';
import { Zoom } from './wall.tsx';
import './status.css';

function wordNews(news: News): string {
  switch (news.type) {
    case 'reloaded':
      return t`Reloaded.`;
    case 'kept':
      return t`Reloaded. The match goes on.`;
    case 'rebuilt':
      return t`The rules cannot show the old state, so its moves were played again.`;
    case 'replayed':
      return t`The moves were played again.`;
    case 'cut': {
      const number = news.kept + 1;
      return t`The rules no longer allow move ${number}, so the match stops before it.`;
    }
    case 'restarted':
      return t`The match could not be kept, so a new one has begun.`;
    case 'stuck':
      return t`The rules cannot show this match. It is kept until they can.`;
    case 'no-example': {
      const { move } = news;
      return t`To play “${move}” at random, give its schema “examples” that the rules accept.`;
    }
  }
}

const GOOD_NEWS: News['type'][] = ['reloaded', 'kept', 'replayed'];

function lineOf({ news, fault, shown, steps }: DevState): { text: string; look?: string; at?: number } {
  if (!isConnected.value)
    return { text: t`parlour dev has stopped. This page carries on when it is back.`, look: 'bad' };
  if (refusal.value) return { text: refusal.value, look: 'bad' };
  if (fault?.kind === 'load') return { text: t`Mend the file and save it.`, look: 'bad' };
  if (news) return { text: wordNews(news), look: GOOD_NEWS.includes(news.type) ? 'good' : 'notable', at: news.at };
  if (shown && shown.index < steps.length - 1)
    return { text: t`This is an earlier move. Playing from here replaces the later ones.`, look: 'notable' };
  return { text: t`Save a file to reload the game.` };
}

export function Status({ dev }: { dev: DevState }) {
  const { text, look = '', at } = lineOf(dev);
  return (
    <footer class="status row">
      <p role="status" class="grow">
        <span key={at} class={`line ${look}`}>
          {text} {at && <time class="soft">{new Date(at).toLocaleTimeString(language.value)}</time>}
        </span>
      </p>
      <Zoom />
    </footer>
  );
}
