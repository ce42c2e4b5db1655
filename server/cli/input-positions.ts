const LONE_BRACKET = /^\s*[{[]\s*$/;
const STRING = /"(?:[^"\\]|\\.)*"?/g;
const LONGEST_JSON = 1024 * 1024;

/** The text of positions that start on consecutive lines, the first of them on line `firstLine`. */
export interface Positions {
  firstLine: number;
  texts: string[];
}

function bracketsOpenedBy(line: string): number {
  const bare = line.replace(STRING, '');
  return (bare.match(/[{[]/g)?.length ?? 0) - (bare.match(/[}\]]/g)?.length ?? 0);
}

/** A position is a line, or JSON that is indented over many lines and starts with a bracket on a line of its own. */
export async function* inputPositions(batches: AsyncIterable<string[]>): AsyncGenerator<Positions> {
  let lineCount = 0;
  let positions: Positions = { firstLine: 1, texts: [] };
  let json = '';
  let depth = 0;
  function takePositions(): Positions {
    const taken = positions;
    positions = { firstLine: json ? taken.firstLine + taken.texts.length : lineCount + 1, texts: [] };
    return taken;
  }

  for await (const lines of batches) {
    for (const line of lines) {
      lineCount++;
      if (!json && !LONE_BRACKET.test(line)) {
        positions.texts.push(line);
        continue;
      }
      json += `${line.trim()} `;
      if (json.length > LONGEST_JSON) throw new Error('A position in JSON is longer than 1 MB.');
      depth += bracketsOpenedBy(line);
      if (depth > 0) continue;
      positions.texts.push(json);
      [json, depth] = ['', 0];
      yield takePositions();
    }
    yield takePositions();
  }
  if (json) yield { ...positions, texts: [json] };
}
