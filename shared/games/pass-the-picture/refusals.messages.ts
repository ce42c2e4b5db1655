const messages = {
  'page-turned': 'That page has been turned already.',
  'own-page': 'You cannot give a star to your own page.',
} as const;

export default messages;

declare module '../../text/refuse.ts' {
  interface RefusalTables {
    'pass-the-picture': typeof messages;
  }
}
