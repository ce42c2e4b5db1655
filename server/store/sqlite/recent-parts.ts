export type Entry = [name: string, text: string];

/** With the other columns, a row of this many bytes still fits a page of 4,096. */
const ROW_BYTES = 3900;
/** A longer part leaves the row at the next commit that does not change it, or every move would copy it. */
const LONGEST_KEPT = 600;

/** A line of JSON that has each name with its text's length, and then the texts, which so need no escaping. */
function makeRecent(entries: Entry[]): string {
  const index = JSON.stringify(entries.map(([name, text]) => [name, text.length]));
  // Half a surrogate pair would come back from SQLite at another length.
  return entries.reduce((recent, [, text]) => recent + text.replace(/\p{Cs}/gu, '\ufffd'), `${index}\n`);
}

/** Format 2 has the texts themselves in place of their lengths. */
export function parseRecent(recent: string): Entry[] {
  const [index = ''] = recent.split('\n', 1);
  let end = index.length + 1;
  return (JSON.parse(index) as [string, number | string][]).map(([name, length]) => [
    name,
    typeof length === 'string' ? length : recent.slice(end, (end += length)),
  ]);
}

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
    const text = makeRecent(inRow);
    if (Buffer.byteLength(text) <= space) return { inRow, text, apart: all.filter((entry) => !inRow.includes(entry)) };
  }
  return { inRow: [], text: makeRecent([]), apart: all };
}
