const messages = {
  'own-answer': 'You cannot vote for your own answer.',
} as const;

export default messages;

declare module '../../text/refuse.ts' {
  interface RefusalTables {
    'last-laugh': typeof messages;
  }
}
