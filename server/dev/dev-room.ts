import { limits } from '../../shared/limits.ts';
import type { Membership } from '../../shared/protocol/routes.ts';
import type { InstalledGame } from '../engine/game.ts';
import { playersOn } from '../rooms/model/players.ts';
import type { Change, RoomState, SeatState } from '../rooms/model/state.ts';
import type { Attendance, RoomService } from '../rooms/service.ts';

const NAMES =
  'Ann Ben Cleo Dev Eva Finn Gus Hana Ivo Jun Kai Lena Milo Nia Omar Pia Quinn Rosa Sam Tara Uma Vic Wren Xia'.split(
    ' ',
  );

/** The room that the author's page shows. Its members stay online whether or not a page has them in view. */
export class DevRoom {
  readonly players: Membership[] = [];
  private tv: Membership | undefined;
  private watcher: Membership | undefined;
  private code = '';
  private readonly attendances: Attendance[] = [];
  private readonly rooms: RoomService;
  private readonly onChange: () => void;

  constructor(rooms: RoomService, onChange: () => void) {
    this.rooms = rooms;
    this.onChange = onChange;
  }

  /** In the order in which the page shows them. */
  get devices(): Membership[] {
    return [this.tv, ...this.players, this.watcher].filter((each) => each !== undefined);
  }

  async open(game: InstalledGame, seats: number): Promise<void> {
    for (let seat = 0; seat < seats; seat++) {
      const name = NAMES[seat] ?? `Player ${seat}`;
      const admitted = await (seat === 0
        ? this.rooms.create({ name, game: game.id })
        : this.rooms.join(this.code, { name }));
      this.code = admitted.code;
      this.players.push(await this.attend(admitted));
    }
    this.tv = await this.attend(await this.rooms.join(this.code, { tv: true }));
  }

  /** Unless there is one, or the seats have filled the room. */
  async addWatcher(): Promise<void> {
    if (this.players.length >= limits.membersPerRoom) return;
    this.watcher ??= await this.attend(await this.rooms.join(this.code, { name: 'Zoe' }));
  }

  change(change: Change): Promise<RoomState> {
    return this.rooms.change(this.code, change);
  }

  /** Its players in their first order, unless the author has had one of its members leave. */
  seatsIn(room: RoomState): SeatState[] | undefined {
    const seats = this.players.flatMap(({ member }) => playersOn(room, member).slice(0, 1));
    const isWhole = this.devices.every(({ member }) => room.members.some(({ id }) => id === member));
    return isWhole && seats.length === this.players.length ? seats.map(({ id }) => ({ player: id })) : undefined;
  }

  leave(): void {
    for (const attendance of this.attendances.splice(0)) attendance.detach();
  }

  private async attend(membership: Membership): Promise<Membership> {
    const client = { patches: true, send: this.onChange, close: this.onChange };
    this.attendances.push(await this.rooms.attach(membership.code, membership.token, client));
    return membership;
  }
}
