import { t } from '@lingui/core/macro';
import type { Bot } from '../../../../shared/games/index.ts';
import { searchLevelNames, USUAL_SEARCH_LEVEL } from '../../../../shared/games/search-bot.ts';
import './custom-bots.css';

interface CustomProps {
  name: string;
  manner: string;
  setting: string;
  range: { min: number; max: number; defaultValue: number };
  onPick: (value: number) => void;
}

/** The browser checks for a whole number by subtracting `min`. A seed's is so large that the fraction is rounded away. */
function requireWhole({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
  input.setCustomValidity(Number.isInteger(input.valueAsNumber) ? '' : t`Enter a whole number.`);
}

function CustomBot({ name, manner, setting, range, onPick }: CustomProps) {
  return (
    <form
      class="c4-custom"
      onSubmit={(event) => {
        event.preventDefault();
        onPick(Number(new FormData(event.currentTarget).get('value')));
      }}
    >
      <p>
        <b>{name}</b> <span class="soft">{manner}</span>
      </p>
      <label class="row">
        {setting}
        <input class="input" name="value" type="number" required {...range} onInput={requireWhole} />
      </label>
      <button class="button" aria-label={t`Choose ${name}`}>
        {t`Choose`}
      </button>
    </form>
  );
}

export function CustomBots({ onPick }: { onPick: (bot: Bot<'connect-four'>) => void }) {
  return (
    <>
      <CustomBot
        name={t`Random`}
        manner={t`Plays the same way for the same seed.`}
        setting={t({ message: 'Seed', comment: 'Of a random number generator' })}
        range={{ min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER, defaultValue: 1 }}
        onPick={(seed) => onPick({ kind: 'random', seed })}
      />
      <CustomBot
        name={t`Minimax`}
        manner={t`Looks 1 to 12 moves ahead.`}
        setting={t`Depth`}
        range={{ min: 1, max: 12, defaultValue: 6 }}
        onPick={(depth) => onPick({ kind: 'minimax', depth })}
      />
      <CustomBot
        name={t`Monte Carlo`}
        manner={t`Plays out many games at random, at level 1 to 3.`}
        setting={t`Level`}
        range={{ min: 1, max: searchLevelNames.length, defaultValue: USUAL_SEARCH_LEVEL }}
        onPick={(level) => onPick({ kind: 'search', level })}
      />
    </>
  );
}
