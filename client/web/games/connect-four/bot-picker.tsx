import type { ComponentChildren } from 'preact';
import type { Bot } from '../../../../shared/games/index.ts';
import { levelNames } from '../../../../shared/seats.ts';
import { Portrait } from './portrait.tsx';
import './bot-picker.css';

const manners = [
  'Just hatched. Good for a first game.',
  'Playful, and easily tricked.',
  'Sly. Sets a trap or two.',
  'Sees far ahead and rarely slips.',
  'Never makes a mistake.',
];

interface CustomProps {
  children: ComponentChildren;
  action: string;
  range: { min: number; max: number; defaultValue: number };
  onPick: (value: number) => void;
}

function CustomBot({ children, action, range, onPick }: CustomProps) {
  return (
    <form
      class="c4-custom"
      onSubmit={(event) => {
        event.preventDefault();
        onPick(Number(new FormData(event.currentTarget).get('value')));
      }}
    >
      <label class="field">
        {children}
        <input class="input" name="value" type="number" required {...range} />
      </label>
      <button class="button">{action}</button>
    </form>
  );
}

export function BotPicker({ onPick }: { onPick: (bot: Bot<'connect-four'>) => void }) {
  return (
    <div class="c4-bots stack">
      {[...levelNames, 'Perfect'].map((name, rank) => (
        <button
          key={name}
          class="button c4-level"
          onClick={() => onPick(rank < levelNames.length ? { kind: 'level', level: rank + 1 } : { kind: 'perfect' })}
        >
          <Portrait rank={rank} />
          <span class="grow">
            {name} <small class="soft">{manners[rank]}</small>
          </span>
        </button>
      ))}
      <details>
        <summary>Custom</summary>
        <CustomBot
          action="Random"
          range={{ min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER, defaultValue: 1 }}
          onPick={(seed) => onPick({ kind: 'random', seed })}
        >
          Seed
        </CustomBot>
        <CustomBot
          action="Minimax"
          range={{ min: 1, max: 12, defaultValue: 6 }}
          onPick={(depth) => onPick({ kind: 'minimax', depth })}
        >
          Depth, 1 to 12
        </CustomBot>
        <p class="soft">Random plays alike for the same seed. Minimax looks as many moves ahead as its depth.</p>
      </details>
    </div>
  );
}
