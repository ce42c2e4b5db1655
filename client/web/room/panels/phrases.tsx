import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { useEffect, useState } from 'preact/hooks';
import {
  decodePhraseList,
  MOST_LIST_BYTES,
  parsePhraseList,
  refuseLongList,
} from '../../../../shared/text/phrase-list.ts';
import { Button } from '../../ui/button.tsx';
import { FileChooser } from '../../ui/file-chooser.tsx';
import { Problem } from '../../ui/problem.tsx';
import { Switch } from '../../ui/switch.tsx';
import { useAttempt } from '../../ui/use-attempt.ts';
import { useRoom } from '../room-context.ts';

function Deletion() {
  const { room, send } = useRoom();
  const [isAsking, setAsking] = useState(false);
  if (!isAsking) return <Button label={t`Delete the list…`} look="quiet danger" onClick={() => setAsking(true)} />;
  return (
    <>
      <p>{t`The room’s own phrases for this game will be gone for good.`}</p>
      <Button
        label={t`Delete the list`}
        look="danger"
        onClick={() => send({ type: 'set-phrases', game: room.game, phrases: [] })}
      />
      <Button label={t`Cancel`} takesFocus onClick={() => setAsking(false)} />
    </>
  );
}

function KeptList({ count, only }: { count: number; only: boolean }) {
  const { room, send } = useRoom();
  return (
    <>
      <p role="status">
        <b>
          {plural(count, { one: 'The room has # phrase of its own.', other: 'The room has # phrases of its own.' })}
        </b>
      </p>
      <Switch
        label={t`Use only these`}
        note={t`If there are too few, Parlour’s own fill the gap.`}
        isOn={only}
        onChange={(only) => send({ type: 'set-phrases', game: room.game, phrases: [], add: true, only })}
      />
      {!room.owner && <Deletion />}
    </>
  );
}

/** `file` is one that was dropped on the page. Its phrases go into the box, to be looked over. */
export function Phrases({ file }: { file: File | undefined }) {
  const { room, submit } = useRoom();
  const { busy, problem, attempt } = useAttempt();
  const [text, setText] = useState('');
  const kept = room.phrases?.[room.game];

  async function read(file: File) {
    if (file.size > MOST_LIST_BYTES) refuseLongList();
    const phrases = parsePhraseList(decodePhraseList(new Uint8Array(await file.arrayBuffer()), i18n.locale));
    setText((typed) => [typed, ...phrases].filter(Boolean).join('\n'));
  }

  async function add() {
    const phrases = parsePhraseList(text);
    if (phrases.length === 0) throw new Error(t`Type or paste some phrases first.`);
    await submit({ type: 'set-phrases', game: room.game, phrases, add: true });
    // Whatever has been typed since then stays.
    setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed));
  }

  useEffect(() => file && attempt(() => read(file)), [file]);

  return (
    <>
      <label class="field">
        {t`One on each line, or a column from a spreadsheet. Nobody sees them until they are dealt.`}
        <textarea
          class="input"
          rows={5}
          dir="auto"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <FileChooser onFile={(file) => attempt(() => read(file))} />
      <Button label={t`Add to the list`} look="primary" off={busy} onClick={() => attempt(add)} />
      <Problem>{problem}</Problem>
      {kept && <KeptList {...kept} />}
    </>
  );
}
