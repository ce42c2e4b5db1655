import { Refusal, type Problem } from '../../../shared/protocol/errors.ts';
import { parseCode } from '../../../shared/text/codes.ts';
import { because } from '../../../shared/text/refuse.ts';
import { GameFault } from '../../engine/game.ts';
import { couldBeCode } from '../model/codes.ts';
import type { Dependencies } from './dependencies.ts';
import { LiveRoom } from './live-room.ts';
import { noSuchRoom } from './store-failure.ts';

/** The rooms that this node has in memory. One comes in when it is asked for, and leaves once it is idle. */
export class LiveRooms {
  isStopping = false;
  /** When this node began to serve, last thawed, or saw its store fail. */
  private lastOutageAt: number;
  private readonly byCode = new Map<string, LiveRoom>();
  private readonly stopWatching: (() => void) | undefined;
  private readonly dependencies: Dependencies;

  constructor(dependencies: Dependencies) {
    this.dependencies = dependencies;
    this.lastOutageAt = dependencies.clock.now();
    this.stopWatching = dependencies.watchForFreezes?.((since) => {
      this.lastOutageAt = dependencies.clock.now();
      for (const room of this.byCode.values()) room.storeLink.endOutage(since);
    });
  }

  get size(): number {
    return this.byCode.size;
  }

  /** The code may be as a person types it. */
  open(typed: string): LiveRoom {
    return this.byCode.get(typed) ?? this.byCode.get(parseCode(typed)) ?? this.add(parseCode(typed));
  }

  hasNoClient(code: string): boolean {
    return !this.byCode.get(code)?.subscribers.size;
  }

  /** An error that is no refusal is a bug, which only the log should describe. A game's is also told to its room. */
  problemOf(error: unknown, room?: string): Problem {
    if (error instanceof Refusal) return error.problem;
    if (error instanceof GameFault && room !== undefined) this.open(room).reportFault(error);
    else this.dependencies.log.error({ room, err: error }, 'A request failed');
    if (!(error instanceof GameFault)) return { code: 'internal', ...because('internal') };
    return { code: 'internal', ...(error.reason ?? because('plugin-fault', { method: error.method })) };
  }

  async close(): Promise<void> {
    this.isStopping = true;
    this.stopWatching?.();
    await Promise.all([...this.byCode.values()].map((room) => room.close()));
  }

  private add(code: string): LiveRoom {
    if (!couldBeCode(code)) noSuchRoom();
    const live: LiveRoom = new LiveRoom(code, this.dependencies, {
      isStopping: () => this.isStopping,
      lastOutageAt: () => this.lastOutageAt,
      onStoreFailure: () => (this.lastOutageAt = this.dependencies.clock.now()),
      onIdle: () => this.byCode.get(code) === live && this.byCode.delete(code),
    });
    this.byCode.set(code, live);
    return live;
  }
}
