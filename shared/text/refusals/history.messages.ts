export default {
  'no-such-entry': "That is not in this room's history. The host may have deleted it.",
  'entry-private': 'Only those who were there can open this, unless the host shares the history.',
  'history-inherited': 'Other people made history in this room before it was yours. You cannot delete or change it.',
  'entry-has-no-save': 'No save file was kept of that.',
  'entry-has-no-results': 'Only a tournament has results to download.',
  'save-lacks-attachments':
    "A save file cannot hold this game's pictures or other attachments. Download the room's history instead.",
  'save-too-large': 'This match is too large for a save file that could be loaded again.',
  'no-tv': 'There is no TV in the room to show it on.',
} as const;
