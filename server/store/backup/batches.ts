/** Enough to share round trips, and few enough that the largest rooms or attachments fit in memory together. */
const READS_AT_ONCE = 8;

export async function* inBatches<Item>(items: AsyncIterable<Item> | Iterable<Item>): AsyncGenerator<Item[]> {
  let batch: Item[] = [];
  for await (const item of items) {
    if (batch.push(item) < READS_AT_ONCE) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}
