const codes = {
  bold: '1',
  dim: '2',
  red: '31',
  green: '32',
  yellow: '33',
  cyan: '36',
};

/** A named style, or exact shades from the 256-colour table for things that must look the same on any theme. */
type Style = keyof typeof codes | { ink: number; paper: number };

export interface Paint {
  (style: Style, text: string): string;
  /** False in a pipe and under NO_COLOR, where text comes back as it is. */
  coloured: boolean;
}

export function makePaint(coloured: boolean): Paint {
  const paint = (style: Style, text: string) => {
    const code = typeof style === 'string' ? codes[style] : `38;5;${style.ink};48;5;${style.paper}`;
    return coloured ? `\x1b[${code}m${text}\x1b[0m` : text;
  };
  return Object.assign(paint, { coloured });
}
