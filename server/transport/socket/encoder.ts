import { Encoder, PacketType, type Packet } from 'socket.io-parser';

/**
 * For Socket.IO's `parser` option. It writes what the stock encoder does, but that one searches each message for binary
 * data, which Parlour never sends, and would turn a tournament into JSON again for each of its 64 players.
 */
export class JsonEncoder extends Encoder {
  /** By name, the field of a message that was written last. Messages are never changed once sent. */
  private readonly latest = new Map<string, { value: unknown; json: string }>();
  /** A table's players and watchers are mostly sent the same patch, one after another. */
  private latestArgument = { value: {}, json: '{}' };

  override encode(packet: Packet): unknown[] {
    const { type, nsp, id } = packet;
    const data = packet.data as unknown[];
    if (nsp !== '/') return super.encode(packet);
    if (type === PacketType.ACK) return [`${type}${id ?? ''}${JSON.stringify(data)}`];
    if (type !== PacketType.EVENT) return super.encode(packet);
    return [`${type}${id ?? ''}[${data.map((each) => this.writeArgument(each)).join()}]`];
  }

  private writeArgument(argument: unknown): string {
    if (typeof argument !== 'object' || argument === null || Array.isArray(argument))
      return JSON.stringify(argument ?? null);
    if (argument === this.latestArgument.value) return this.latestArgument.json;
    let fields = '';
    for (const [name, value] of Object.entries(argument)) {
      if (value !== undefined) fields += (fields && ',') + this.writeField(name, value);
    }
    this.latestArgument = { value: argument, json: `{${fields}}` };
    return this.latestArgument.json;
  }

  private writeField(name: string, value: unknown): string {
    const latest = this.latest.get(name);
    if (latest && latest.value === value) return latest.json;
    const json = `${JSON.stringify(name)}:${JSON.stringify(value)}`;
    this.latest.set(name, { value, json });
    return json;
  }
}
