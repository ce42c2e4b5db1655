import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import type { Bot } from '../../../../shared/games/index.ts';
import { levelNames } from '../../../../shared/protocol/seats.ts';
import type { BotPickerProps } from '../../match/game-screen.ts';
import { Loaded, onDemand } from '../../ui/on-demand.tsx';
import { Disc, seats } from './disc.tsx';
import { Portrait } from './portrait.tsx';
import './bot-picker.css';

const custom = onDemand(() => import('./custom-bots.tsx'), 'panels');

/** Weakest first. The last is the perfect bot. */
const opponents = () => [
  { name: t`Duckling`, manner: t`Just hatched. Good for a first game.` },
  { name: t`Kitten`, manner: t`Playful, and easily tricked.` },
  { name: t`Fox`, manner: t`Sly. Sets a trap or two.` },
  { name: t`Owl`, manner: t`Sees far ahead and rarely slips.` },
  { name: t`Perfect`, manner: t`Never makes a mistake.` },
];

export function BotPicker(props: BotPickerProps<'connect-four'>) {
  const [mySeat, setMySeat] = useState(props.mySeat);
  const [wasOpened, setOpened] = useState(false);
  const onPick = (bot: Bot<'connect-four'>) => props.onPick(bot, mySeat);
  return (
    <div class="c4-bots stack">
      {mySeat !== undefined && (
        <div class="c4-sides row" role="group" aria-label={t`Your colour`}>
          {seats.map((seat) => (
            <button key={seat} class="button" aria-pressed={seat === mySeat} onClick={() => setMySeat(seat)}>
              <Disc seat={seat} />
              <span>
                {seat === 0 ? t`Be Red` : t`Be Black`}{' '}
                <small>{seat === props.mySeat ? t`You move first` : t`You move second`}</small>
              </span>
            </button>
          ))}
        </div>
      )}
      {opponents().map(({ name, manner }, rank) => (
        <button
          key={name}
          class="button c4-level"
          onClick={() => onPick(rank < levelNames.length ? { kind: 'level', level: rank + 1 } : { kind: 'perfect' })}
        >
          <Portrait rank={rank} />
          <span class="grow">
            {name} <small class="soft">{manner}</small>
          </span>
        </button>
      ))}
      <details onToggle={() => setOpened(true)}>
        <summary>{t`Custom`}</summary>
        {wasOpened && <Loaded code={custom}>{({ CustomBots }) => <CustomBots onPick={onPick} />}</Loaded>}
      </details>
    </div>
  );
}
