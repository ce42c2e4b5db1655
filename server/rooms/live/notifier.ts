import type { RoomState } from '../model/state.ts';
import { subscriptionsIn } from '../model/subscriptions.ts';
import { isStillNews, turnNews, type TurnNews } from '../view/turn-news.ts';
import type { Dependencies, Push } from './dependencies.ts';
import type { Attention } from './subscribers.ts';

/** A page that seemed to be in view as a turn began may have been on its way out, or on a link that was dead. */
const HIDING_MS = 2000;
const DEAD_LINK_MS = 15_000;

interface Owner {
  attentionOf(member: string): Attention;
  /** It may have stopped holding anything back. */
  released(): void;
}

/** Pushes the news of this node's own commits. Only one node makes each, so no turn is told of twice. */
export class Notifier {
  /** By member: a turn that began while they seemed to be looking. */
  private readonly held = new Map<string, { news: TurnNews; since: number; cancel(): void }>();
  private readonly owner: Owner;
  private readonly dependencies: Dependencies;

  constructor(owner: Owner, dependencies: Dependencies) {
    this.owner = owner;
    this.dependencies = dependencies;
  }

  get isHolding(): boolean {
    return this.held.size > 0;
  }

  committed(room: RoomState, before: RoomState): void {
    const due: TurnNews[] = [];
    for (const news of turnNews(before, room)) {
      if (this.owner.attentionOf(news.member) !== 'looking') due.push(news);
      else if (news.type === 'turn') this.hold(news);
    }
    this.send(room, due);
  }

  /** To be called after every change, to the room or to who is looking. Without a room, all that is held is dropped. */
  review(room: RoomState | undefined): void {
    for (const [member, { news, since }] of this.held) {
      const attention = this.owner.attentionOf(member);
      const wasHiding = attention === 'hidden' && this.dependencies.clock.now() - since <= HIDING_MS;
      if (!room || !isStillNews(room, news)) this.release(member);
      else if (wasHiding || attention === 'offline') this.send(room, [news]);
    }
  }

  private hold(news: TurnNews): void {
    const { clock } = this.dependencies;
    this.release(news.member);
    const cancel = clock.after(DEAD_LINK_MS, () => this.release(news.member));
    this.held.set(news.member, { news, since: clock.now(), cancel });
  }

  private release(member: string): void {
    this.held.get(member)?.cancel();
    // The owner may be in the middle of something.
    if (this.held.delete(member)) queueMicrotask(() => this.owner.released());
  }

  /** A browser in which two members play is told once, and of a turn sooner than of a start. */
  private send(room: RoomState, due: TurnNews[]): void {
    const [code, game] = [room.code, room.game.id];
    const told = new Set<string>();
    for (const news of due.toSorted((a, b) => Number(b.type === 'turn') - Number(a.type === 'turn'))) {
      const { type, member, decision } = news;
      this.release(member);
      for (const subscription of subscriptionsIn(room).get(member) ?? []) {
        const { endpoint } = subscription;
        if (told.has(endpoint)) continue;
        told.add(endpoint);
        this.dependencies.pushes?.send({ subscription, message: { type, code, game, member }, decision });
      }
    }
  }
}

/** Whether a push that has had to wait is still worth sending. */
export function isStillDue(room: RoomState, { subscription, message, decision }: Push, attention: Attention): boolean {
  const subscriptions = subscriptionsIn(room).get(message.member) ?? [];
  return (
    attention !== 'looking' &&
    isStillNews(room, { ...message, decision }) &&
    subscriptions.some(({ endpoint }) => endpoint === subscription.endpoint)
  );
}
