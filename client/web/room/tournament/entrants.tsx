import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import type { Bot } from '../../../../shared/games/index.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Name } from '../../ui/name.tsx';
import { useRoom } from '../room-context.ts';
import { isOffline } from './pairings.ts';
import { shownBotName } from '../../language/shown-names.ts';

interface Props {
  count: number;
  leftOut: string[];
  bots: Bot[];
  onLeftOut: (players: string[]) => void;
  onBots: (bots: Bot[]) => void;
  children: ComponentChildren;
}

/** Who takes part. Those left out are what is kept, so that whoever joins meanwhile is in. */
export function Entrants({ count, leftOut, bots, onLeftOut, onBots, children }: Props) {
  const { room } = useRoom();
  const players = room.players.filter(({ left }) => !left);
  const offline = players.filter(({ id }) => !leftOut.includes(id) && isOffline(room, id)).length;
  const toggle = (id: string) =>
    onLeftOut(leftOut.includes(id) ? leftOut.filter((each) => each !== id) : [...leftOut, id]);
  return (
    <details class="entrants">
      <summary class="person">
        <span class="grow">
          {plural(count, { one: '# player takes part', other: '# players take part' })}{' '}
          <small class="notes soft">
            {offline > 0
              ? plural(offline, { one: '# of them is offline.', other: '# of them are offline.' })
              : t`Choose who plays and who watches.`}
          </small>
        </span>
        <Icon name="up" />
      </summary>
      <div class="entrant-list">
        {players.map(({ id, name }) => (
          <label key={id} class="row">
            <input type="checkbox" checked={!leftOut.includes(id)} onChange={() => toggle(id)} />
            <span class="grow">
              <Name>{name}</Name> {isOffline(room, id) && <small class="notes soft">{t`offline`}</small>}
            </span>
          </label>
        ))}
        {bots.map((bot, place) => (
          <div key={place} class="row">
            <span class="grow">{shownBotName(bot)}</span>
            <Button
              label={t`Remove ${{ name: shownBotName(bot) }}`}
              icon="close"
              look="quiet square"
              onClick={() => onBots(bots.filter((_, other) => other !== place))}
            />
          </div>
        ))}
        {children}
      </div>
    </details>
  );
}
