const messages = {
  'page-turned': 'That page has been turned already.',
  'draft-changed': 'This page has just been changed in another tab or on another device. Look at it, then try again.',
  'own-page': 'You cannot give a star to your own page.',
} as const;

export default messages;

declare module '../../text/refuse.ts' {
  interface RefusalTables {
    'pass-the-picture': typeof messages;
  }
}
