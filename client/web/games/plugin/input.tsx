import { plural, t } from '@lingui/core/macro';
import { useId } from 'preact/hooks';
import type { GameId } from '../../../../shared/games/catalogue.ts';
import { asTyped, type FormField, type Mistake } from '../../../../shared/games/form.ts';
import { say } from '../../language/say.ts';
import { Problem } from '../../ui/problem.tsx';

interface Props {
  game: GameId;
  field: FormField;
  /** As typed; a switch holds "true" or "false". */
  text: string;
  /** What is wrong with the text, in words. */
  problem?: string;
  onText: (text: string) => void;
  onBlur?: () => void;
}

export function wordMistake(mistake: Mistake | undefined): string | undefined {
  const bound = mistake && 'bound' in mistake ? mistake.bound : 0;
  switch (mistake?.kind) {
    case undefined:
      return undefined;
    case 'missing':
      return t`Fill this in.`;
    case 'not-a-number':
      return t`Enter a number.`;
    case 'least':
      return t`The least is ${bound}.`;
    case 'most':
      return t`The most is ${bound}.`;
    case 'above':
      return t`It has to be more than ${bound}.`;
    case 'below':
      return t`It has to be less than ${bound}.`;
    case 'step':
      return bound === 1 ? t`Enter a whole number.` : t`It goes in steps of ${bound}.`;
    case 'shortest':
      return plural(bound, { one: 'Use at least # character.', other: 'Use at least # characters.' });
    case 'longest':
      return plural(bound, { one: 'Use at most # character.', other: 'Use at most # characters.' });
    case 'pattern':
      return t`This is not in the form that the game asks for.`;
  }
}

/** A number field gives no text for what it cannot read, such as `1e`. This stands for it, and is no number either. */
const UNREADABLE = '?';

function Control({ game, field, text, problem, problemId, onText, onBlur }: Props & { problemId: string }) {
  const { kind, choices, least, most, step, isRequired, initial } = field;
  if (kind === 'switch') {
    return (
      <input
        type="checkbox"
        checked={text === 'true'}
        onChange={({ currentTarget }) => onText(String(currentTarget.checked))}
        onBlur={onBlur}
      />
    );
  }
  const common = {
    class: 'input',
    value: text,
    required: isRequired,
    'aria-invalid': !!problem,
    'aria-describedby': problem && problemId,
    onBlur,
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement | HTMLSelectElement }) =>
      onText(currentTarget.validity.badInput ? UNREADABLE : currentTarget.value),
  };
  // An empty field means the default.
  const placeholder = asTyped(initial);
  if (kind === 'number') {
    // The arrows step from `min`, and the schema's steps go from 0.
    const min = least !== undefined && step ? Number((Math.ceil(least / step - 1e-9) * step).toPrecision(12)) : least;
    const value = text === UNREADABLE ? '' : text;
    return <input {...common} {...{ value, placeholder, min }} type="number" max={most} step={step ?? 'any'} />;
  }
  if (kind !== 'choice') return <input {...common} placeholder={placeholder} dir="auto" autocomplete="off" />;
  return (
    <select {...common}>
      {initial === undefined && <option value="" />}
      {choices.map(({ value, title }) => (
        <option key={asTyped(value)} value={asTyped(value)}>
          {say(game, title)}
        </option>
      ))}
    </select>
  );
}

export function Input(props: Props) {
  const { kind, title, description } = props.field;
  const problemId = useId();
  return (
    <div class="plugin-field">
      <label class={`field plugin-input ${kind}-input`}>
        <span>
          {say(props.game, title)} {description && <small class="soft">{say(props.game, description)}</small>}
        </span>
        <Control {...props} problemId={problemId} />
      </label>
      <Problem id={problemId}>{props.problem ?? ''}</Problem>
    </div>
  );
}
