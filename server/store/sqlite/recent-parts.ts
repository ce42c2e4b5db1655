export type Entry = [name: string, text: string];

/** With the other columns, a row of this many bytes still fits a page of 4,096. */
const ROW_BYTES = 3900;
/** A longer part leaves the row at the next commit that does not change it, or every move would copy it. */
const LONGEST_KEPT = 600;

export const parseRecent = (recent: string) => JSON.parse(recent) as Entry[];

/**
 * Divides parts between the room's row and the `parts` table. The row keeps those that changed last for as long as it
 * fits a page, so that a move, which changes the same few small parts again and again, writes that page alone.
 */
export function placeParts(recent: Entry[], latest: Entry[], head: string) {
  const space = ROW_BYTES - Buffer.byteLength(head);
  const earlier = recent.filter(([name]) => !latest.some(([changed]) => changed === name));
  const kept = earlier.filter(([, text]) => text.length <= LONGEST_KEPT);
  const small = latest.filter(([, text]) => text !== '' && text.length <= space);
  const all = [...earlier, ...latest];
  for (const inRow of [[...kept, ...small], small]) {
    const json = JSON.stringify(inRow);
    if (Buffer.byteLength(json) <= space) return { inRow, json, apart: all.filter((entry) => !inRow.includes(entry)) };
  }
  return { inRow: [], json: '[]', apart: all };
}
