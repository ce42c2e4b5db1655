import { limits } from '../../../shared/limits.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import { isAttachmentId, type Attachments } from '../../engine/attachments.ts';
import type { Texts } from '../../store/store.ts';
import { keeperId } from '../history/stored.ts';
import type { RoomAttachments, RoomState } from '../model/state.ts';

const GONE = '';

/** The attachments of each match that `room` has and `other` does not. */
const differing = (room: RoomState, other: RoomState) =>
  room.tables.flatMap(({ match }, number) =>
    match?.attachments && match.attachments !== other.tables[number]?.match?.attachments ? [match.attachments] : [],
  );

function requireFit(attachments: Attachments): void {
  const sizes = Object.values(attachments);
  const [most, megabytes] = [limits.attachmentsPerMatch, limits.attachmentBytesPerMatch / 1024 / 1024];
  if (sizes.length > most || sizes.reduce((sum, size) => sum + size, 0) > limits.attachmentBytesPerMatch) {
    refuse('illegal', 'attachments-full', { most, megabytes });
  }
}

/** The attachments that the changes of one commit write and delete. A change reads what those before it wrote. */
export class PendingAttachments implements RoomAttachments {
  /** Of the changes that have been accepted. */
  texts: Texts | undefined;
  private draft: Texts | undefined;
  private readonly stored: Omit<RoomAttachments, 'write'>;

  constructor(stored: Omit<RoomAttachments, 'write'>) {
    this.stored = stored;
  }

  readonly write = (id: string, text: string) => void ((this.draft ??= {})[id] = text);

  async read(id: string): Promise<string | undefined> {
    return (this.draft?.[id] ?? this.texts?.[id] ?? (await this.stored.read(id))) || undefined;
  }

  hasSpaceFor(bytes: number): Promise<boolean> {
    return this.stored.hasSpaceFor(bytes);
  }

  /** Forgets what a change wrote, unless it has been accepted. */
  discard(): void {
    this.draft = undefined;
  }

  /** Refuses a change that adds to a match that is full. Deletes what neither a match nor an entry holds any more. */
  accept(room: RoomState, before: RoomState): void {
    if (!this.draft && !before.tables.some(({ match }) => match?.attachments)) return;
    const had = differing(before, room);
    if (!this.draft && had.length === 0) return;
    const draft = this.draft ?? {};
    const written = Object.keys(draft).filter(isAttachmentId);
    const held = differing(room, before);
    for (const attachments of held) if (written.some((id) => draft[id] && attachments[id])) requireFit(attachments);
    for (const id of [...written, ...had.flatMap(Object.keys)]) {
      const isHeld = held.some((attachments) => attachments[id]);
      // An undo takes an entry back, and its match holds the attachments again.
      if (isHeld && draft[id] === GONE) delete draft[id];
      if (!isHeld && !draft[keeperId(id)]) draft[id] = GONE;
    }
    this.texts = { ...this.texts, ...draft };
  }
}
