/** Each with the text that stands for it where there is no picture. */
export const reactions = {
  clap: '👏',
  laugh: '😂',
  wow: '😮',
  heart: '❤️',
  think: '🤔',
  oops: '🙈',
} as const;

export type Reaction = keyof typeof reactions;
export const reactionIds = Object.keys(reactions) as Reaction[];
