import { useState } from 'preact/hooks';
import type { PluginId } from '../../../../shared/games/catalogue.ts';
import { asTyped, mistakeIn, valueIn, type FormField } from '../../../../shared/games/form.ts';
import { textOf } from '../../../../shared/games/labels.ts';
import type { Room } from '../../../../shared/protocol/room.ts';
import type { Send } from '../../match/game-screen.ts';
import { Input, wordMistake } from './input.tsx';
import { namesIn } from './offers.ts';
import { say } from '../../language/say.ts';

interface Props {
  form: FormField[];
  room: Room<PluginId>;
  isHost: boolean;
  send: Send;
}

/** A field that is being typed in, or was left with a mistake. */
interface Draft {
  text: string;
  /** The option before the typing began. */
  before: unknown;
  mistake?: ReturnType<typeof mistakeIn>;
}

export function Options({ form, room, isHost, send }: Props) {
  /** What the host has chosen and the room may not have yet. */
  const [chosen, setChosen] = useState<Record<string, unknown>>({});
  const [drafts, setDrafts] = useState<Record<string, Draft | undefined>>({});
  const options = { ...room.options, ...chosen };

  function wordValue({ name, choices }: FormField) {
    const choice = choices.find(({ value }) => asTyped(value) === asTyped(room.options[name]));
    return choice ? say(room.game, choice.title) : textOf(room.options[name], '', namesIn(room));
  }

  if (!isHost) {
    return (
      <dl class="plugin-options">
        {form.map((field) => (
          <div key={field.name} class="row">
            <dt class="grow">{say(room.game, field.title)}</dt>
            <dd dir="auto">{wordValue(field)}</dd>
          </div>
        ))}
      </dl>
    );
  }

  // Sent as it is typed, because on an iPhone a tap on Start does not leave the field.
  async function change(field: FormField, text: string) {
    const { name, kind } = field;
    const typed = valueIn(field, text);
    const isUnfinished = kind === 'json' && typed === text;
    const before = drafts[name] ? drafts[name].before : options[name];
    const draft: Draft = { text, before, mistake: isUnfinished ? { kind: 'pattern' } : mistakeIn(field, text) };
    setDrafts({ ...drafts, [name]: draft });
    // On the way to 20 the room was sent 2, which nobody meant.
    const mine = { ...chosen, [name]: draft.mistake ? before : typed };
    setChosen(mine);
    const isAccepted = await send({ type: 'set-options', options: { ...room.options, ...mine } });
    setChosen((latest) => (latest === mine ? {} : latest));
    if (isAccepted) return;
    // The refusal has said why, and the field goes back to what the game will use.
    setDrafts((latest) => (latest[name] === draft ? { ...latest, [name]: undefined } : latest));
  }

  const leave = (name: string) =>
    setDrafts((latest) => (latest[name]?.mistake ? latest : { ...latest, [name]: undefined }));

  return (
    <div class="stack">
      {form.map((field) => (
        <Input
          key={field.name}
          game={room.game}
          field={field}
          text={drafts[field.name]?.text ?? asTyped(options[field.name])}
          problem={wordMistake(drafts[field.name]?.mistake)}
          onText={(text) => void change(field, text)}
          onBlur={() => leave(field.name)}
        />
      ))}
    </div>
  );
}
