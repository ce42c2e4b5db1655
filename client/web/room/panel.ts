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
        | 'tournament'
        | 'pass'
        | 'add-bot'
        | 'add-player'
        | 'resign'
        | 'end-match'
        | 'download-instead'
        | 'delete-room'
        | 'delete-phrases'
        | 'leave';
    }
  | { name: 'person'; id: string }
  | { name: 'rename'; player: string }
  | { name: 'hand-over'; seat: number }
  | { name: 'load' | 'phrases'; file?: File };
