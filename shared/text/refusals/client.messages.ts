/** What a client finds out for itself. The browser holds this one table, so its placeholders are all plain. */
export default {
  unreachable: 'The server cannot be reached. Check the connection and try again.',
  'timed-out': 'The server is taking too long to answer. Try again.',
  'bad-status': 'The server answered {status}.',
  'proxy-password': 'This address needs the right user name and password.',
  'proxy-sign-in': 'This address turned the request away. You may need to open it again and sign in.',
  'not-parlour': 'Something other than Parlour answered. This network may need you to sign in.',
  'request-cancelled': 'The request was cancelled.',
  'connection-closed': 'The connection was closed.',
  'too-long-to-send': 'That is too long to send.',
  'file-too-large': 'A save file can be at most {most} kB.',
  'list-too-long': 'A list can hold at most {most} phrases, with {characters} characters in all.',
  'list-not-text': 'That is not a text file. Save it as text or CSV, or copy the column and paste it.',
  'list-not-unicode': 'That file is not in UTF-8. Save it as UTF-8 or “CSV UTF-8”, or copy the phrases and paste them.',
  'list-has-columns': 'That list has several columns. Copy only the one with the phrases.',
} as const;
