/** A dialog over the room, with what it is about. */
export type Panel =
  | {
      name:
        | 'menu'
        | 'invite'
        | 'chat'
        | 'rules'
        | 'games'
        | 'people'
        | 'scoreboard'
        | 'settings'
        | 'room-name'
        | 'pass'
        | 'add-bot'
        | 'add-player'
        | 'resign'
        | 'end-match'
        | 'download-instead'
        | 'delete-room'
        | 'leave';
    }
  | { name: 'person'; id: string }
  | { name: 'rename'; player: string }
  | { name: 'hand-over'; seat: number }
  // With `phrases`, those are shown in place of the set-up, which keeps what has been chosen.
  | { name: 'tournament'; phrases?: { file?: File } }
  | { name: 'load' | 'phrases'; file?: File };
