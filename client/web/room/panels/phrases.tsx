import { plural, t } from '@lingui/core/macro';
import { useEffect, useState } from 'preact/hooks';
import {
  decodePhraseList,
  makePhraseList,
  mayHaveHeading,
  MOST_LIST_BYTES,
  parsePhraseList,
  refuseLongList,
} from '../../../../shared/text/phrase-list.ts';
import { api } from '../../network/server.ts';
import { Button } from '../../ui/button.tsx';
import { FileChooser } from '../../ui/file-chooser.tsx';
import { Problem } from '../../ui/problem.tsx';
import { Switch } from '../../ui/switch.tsx';
import { useAttempt } from '../../ui/use-attempt.ts';
import { downloadText } from '../downloads.ts';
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

/** Shown only when asked for, since the host may be playing too. */
function OwnersCopy() {
  const { room, membership } = useRoom();
  const { problem, attempt } = useAttempt();
  const [shown, setShown] = useState<string[]>();
  const fetchList = () => api.phrases(membership, room.game);
  return (
    <>
      <Button
        label={shown ? t`Hide the list` : t`Show the list`}
        look="quiet"
        onClick={() => attempt(async () => setShown(shown ? undefined : await fetchList()))}
      />
      {shown && (
        <textarea
          class="input"
          rows={8}
          dir="auto"
          readOnly
          aria-label={t`Your own phrases`}
          value={shown.join('\n')}
        />
      )}
      <Problem>{problem}</Problem>
      <Button
        label={t`Download the list`}
        look="quiet"
        onClick={() => downloadText(fetchList().then(makePhraseList), `${room.game}-phrases`, 'txt')}
      />
    </>
  );
}

function HeadingQuestion({ row, onAnswer }: { row: string; onAnswer: (isHeading: boolean) => void }) {
  return (
    <>
      <p role="status">
        {t`Is the file’s first row a heading?`}{' '}
        <bdi>
          <b>{row}</b>
        </bdi>
      </p>
      <Button label={t`Yes, leave it out`} onClick={() => onAnswer(true)} />
      <Button label={t`No, it is a phrase`} onClick={() => onAnswer(false)} />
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
      {!room.owner && <OwnersCopy key={count} />}
      {!room.owner && <Deletion />}
    </>
  );
}

/** `file` is one that was dropped on the page. Its phrases go into the box, to be looked over. */
export function Phrases({ file }: { file: File | undefined }) {
  const { room, submit } = useRoom();
  const { busy, problem, attempt } = useAttempt();
  const [text, setText] = useState('');
  const [sheet, setSheet] = useState<string[]>([]);
  const [firstRow] = sheet;
  const kept = room.phrases?.[room.game];

  function putInBox(phrases: string[]) {
    setText((typed) => [typed, makePhraseList(phrases).trimEnd()].filter(Boolean).join('\n'));
    setSheet([]);
  }

  async function read(file: File) {
    if (file.size > MOST_LIST_BYTES) refuseLongList();
    const phrases = parsePhraseList(decodePhraseList(new Uint8Array(await file.arrayBuffer())));
    (mayHaveHeading(file.name) ? setSheet : putInBox)(phrases);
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
        {t`One on each line, or a column from a spreadsheet. Only the host can see them before they are dealt.`}
        <textarea
          class="input"
          rows={5}
          dir="auto"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <FileChooser onFile={(file) => attempt(() => read(file))} />
      <Button
        label={t`Add to the list`}
        look="primary"
        off={busy || firstRow !== undefined}
        onClick={() => attempt(add)}
      />
      {firstRow && (
        <HeadingQuestion row={firstRow} onAnswer={(isHeading) => putInBox(sheet.slice(isHeading ? 1 : 0))} />
      )}
      <Problem>{problem}</Problem>
      {kept && <KeptList {...kept} />}
    </>
  );
}
