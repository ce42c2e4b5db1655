import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import './json-tree.css';

const PAGE = 100;
const SHORT = 60;
const OPEN_DEPTH = 2;
/** A longer list starts closed. */
const OPEN_LENGTH = 30;

interface Props {
  value: unknown;
  /** What stood here a step before. Differences are marked. */
  before: unknown;
  name?: string;
  depth?: number;
}

const isBranch = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const differs = (value: unknown, before: unknown) => JSON.stringify(value) !== JSON.stringify(before);
const fieldOf = (owner: unknown, name: string) => (isBranch(owner) ? owner[name] : undefined);

/** A value on one line. */
function Inline({ value, before }: Props) {
  if (!isBranch(value)) {
    const Text = differs(value, before) ? 'mark' : 'span';
    return <Text class={`json-${typeof value}`}>{JSON.stringify(value)}</Text>;
  }
  const isList = Array.isArray(value);
  const hasShrunk = isBranch(before) && Object.keys(before).length > Object.keys(value).length;
  const End = hasShrunk ? 'mark' : 'span';
  return (
    <>
      {isList ? '[' : '{'}
      {Object.entries(value).map(([name, item], place) => (
        <span key={name}>
          {place > 0 && ', '}
          {!isList && <span class="soft">{name}: </span>}
          <Inline value={item} before={fieldOf(before, name)} />
        </span>
      ))}
      <End>{isList ? ']' : '}'}</End>
    </>
  );
}

function Fields({ value, before, depth = 0 }: Props) {
  const [most, setMost] = useState(PAGE);
  const entries = isBranch(value) ? Object.entries(value) : [];
  return (
    <>
      {entries.slice(0, most).map(([name, item]) => (
        <Field key={name} name={name} value={item} before={fieldOf(before, name)} depth={depth + 1} />
      ))}
      {entries.length > most && <button class="soft" onClick={() => setMost(most + PAGE)}>{t`Show more`}</button>}
    </>
  );
}

function Field(props: Props) {
  const { name, value, before, depth = 0 } = props;
  const [wasOpened, setOpened] = useState<boolean>();
  if (!isBranch(value) || JSON.stringify(value).length <= SHORT) {
    return (
      <div>
        <b>{name}</b> <Inline {...props} />
      </div>
    );
  }
  const { length } = Object.keys(value);
  const isOpen = wasOpened ?? (depth < OPEN_DEPTH && length <= OPEN_LENGTH);
  const Size = !isOpen && differs(value, before) ? 'mark' : 'span';
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpened(currentTarget.open)}>
      <summary>
        <b>{name}</b> <Size class="soft">{Array.isArray(value) ? `[${length}]` : `{${length}}`}</Size>
      </summary>
      {isOpen && <Fields {...props} />}
    </details>
  );
}

export function JsonTree({ value, before }: Props) {
  const hasFields = isBranch(value) && Object.keys(value).length > 0;
  return (
    <div class="json" dir="ltr">
      {hasFields ? <Fields value={value} before={before} /> : <Inline value={value} before={before} />}
    </div>
  );
}
