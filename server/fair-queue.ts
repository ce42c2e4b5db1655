/** Owners take turns, so one with many items cannot keep the others waiting. */
export class FairQueue<Item> {
  /** In the order of their turns. */
  private readonly lines = new Map<string, Item[]>();
  private total = 0;

  get size(): number {
    return this.total;
  }

  get owners(): number {
    return this.lines.size;
  }

  sizeOf(owner: string): number {
    return this.lines.get(owner)?.length ?? 0;
  }

  push(owner: string, item: Item): void {
    this.lines.set(owner, [...(this.lines.get(owner) ?? []), item]);
    this.total++;
  }

  /** Whether the item was still waiting. */
  remove(owner: string, item: Item): boolean {
    const line = this.lines.get(owner) ?? [];
    const place = line.indexOf(item);
    if (place < 0) return false;
    line.splice(place, 1);
    if (line.length === 0) this.lines.delete(owner);
    this.total--;
    return true;
  }

  shift(): Item | undefined {
    for (const [owner, line] of this.lines) {
      this.lines.delete(owner);
      if (line.length > 1) this.lines.set(owner, line.slice(1));
      this.total--;
      return line[0];
    }
    return undefined;
  }
}
