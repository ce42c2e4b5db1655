const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** Every bound in the product. docs/limits.md explains them. */
export const limits = {
  nameLength: 24,
  roomNameLength: 40,
  chatLength: 300,
  channelNameLength: 40,
  passwordLength: 256,
  phraseLength: 80,
  /** A room's own list for one game. In any script it fits in one message. */
  ownPhrases: 2000,
  ownPhraseCharacters: 100_000,
  /** Two minutes of drawing without lifting the pen make 40,000. */
  drawingLength: 100_000,
  intentIdLength: 64,
  chatHistory: 50,
  /** Holds the largest state in Base64. */
  saveFileBytes: 360 * 1024,
  /** Of JSON, such as a replay from Kaggle, with its indentation. */
  indentedSaveBytes: 1024 * 1024,
  /** These four count only what a save file says: no notes, blank lines or extra spaces. */
  saveFileLines: 200,
  saveStateLines: 800,
  saveLineLength: 1000,
  saveContentLength: 8000,
  /** Leaves room for a save file of the greatest size in Base64. */
  messageBytes: 512 * 1024,

  /** Of one match, as JSON. */
  stateBytes: 256 * 1024,
  attachmentBytesPerMatch: 16 * 1024 * 1024,
  attachmentsPerMatch: 2000,
  /** Moves made in a row for seats that have resigned. */
  automaticMoves: 1000,
  /** How far back a plug-in's moves can be taken, unless its state remembers them. */
  takebackMoves: 100,
  /** For all that a plug-in is asked about one move, and for one of its bots or analyses. */
  pluginCallMs: 5 * SECOND,
  pluginSearchMs: 15 * SECOND,
  /** Of a process that runs plug-ins, which takes about 80 MB by itself. */
  pluginMemoryBytes: 384 * 1024 * 1024,
  /** These two are for moves, and again for bots and analyses. Only a slow call needs a second process. */
  pluginProcesses: 4,
  /** A plug-in's screen, styles, pictures and cover together. The server holds them in memory. */
  pluginFilesBytes: 16 * 1024 * 1024,
  queuedPluginCalls: 10_000,

  /** For `parlour dev`: the moves that it keeps, and the rolls that can be fixed or are shown for one. */
  devSteps: 2000,
  devRolls: 200,
  devSeedLength: 100,
  devFaultLength: 4000,
  /** While a game cannot be loaded, and so its own files are not known. */
  devWatchedFiles: 500,

  tournamentPlayers: 64,
  /** Those who have left a tournament stay in its standings. */
  tournamentStandings: 128,
  roundRobinPlayers: 16,
  tournamentWaitSeconds: 3600,
  clockSeconds: 3 * 3600,
  clockIncrementSeconds: 600,
  /** Moves that are taken back and made again earn their increments again. */
  clockBankMs: DAY,

  /** With its attachments. Eight people who draw for an evening make about 2 MB. */
  historyBytesPerRoom: 1024 * 1024 * 1024,
  historyEntries: 100_000,
  historyPage: 50,
  /** Unless the operator says otherwise. */
  historyMegabytesPerServer: 4096,
  /** What history leaves free of the disk, or of Redis's memory. */
  playReserveBytes: 256 * 1024 * 1024,

  membersPerRoom: 64,
  /** So many TVs do not count as members, so that a full class can still have its wall. */
  spareTvs: 4,
  /** People who play on another's device. */
  guestsPerRoom: 32,
  /** Who have made way, and are themselves again when they come back. */
  pastMembers: 1000,
  /** That the join page offers. */
  absentNames: 100,
  socketsPerMember: 8,
  socketsPerAddress: 1000,
  devicesPerMember: 8,
  /** That a browser remembers, each with a cookie of under 80 bytes. */
  roomsPerDevice: 30,
  rememberedIntents: 8,
  rememberedMatches: 30,
  /** In the `scoreboard` message, and in the season's totals. */
  scoreboardRows: 100,
  standingsPerRoom: 5000,
  queuedPerRoom: 256,
  socketBacklogBytes: 512 * 1024,
  roomsPerServer: 1_000_000,
  pushAddressLength: 1024,
  /** These three are for each push service. */
  pushesAtOnce: 32,
  queuedPushes: 2000,
  queuedPushesPerRoom: 512,
  queuedSearches: 2000,
  queuedAnalyses: 500,
  /** A review asks for three at a time. */
  analysesAtOncePerAddress: 160,

  requestArrivalMs: 30 * SECOND,
  pushAnswerMs: 10 * SECOND,
  /** For a push service that is busy or away, and does not say for how long. */
  pushRetryMs: MINUTE,
  /** How long and how often a push service can have a push wait, and for how many subscriptions at once. */
  pushDelayMs: DAY,
  pushDelays: 5,
  postponedSubscriptions: 2000,
  /** How long bots play on in an empty room, for someone who takes pushes. */
  unattendedBotsMs: 5 * MINUTE,
  passLifetimeMs: 5 * MINUTE,
  /** The longest round trip that a move is forgiven. */
  lagMs: 500,
  /** After an outage, how long timers wait for people to come back. */
  returnGraceMs: 20 * SECOND,
  /** How often a long turn's progress is stored, and so the most that a crash gives back. */
  timerCheckpointMs: 10 * SECOND,
  /** Long enough to start the server and its tunnel. */
  hostPassLifetimeMs: HOUR,
  /** After this long away, by the calendar, a member makes way; or after this, if their "That's me" is waiting. */
  absenceMs: DAY,
  claimWaitMs: 30 * DAY,
  /** How exactly a room knows when each member was last here. */
  seenStepMs: 10 * MINUTE,
  voteGraceMs: 10 * SECOND,
  /** With no timer, how long the rest wait for someone who dropped out in the middle of a phase. */
  dropOutGraceMs: 2 * MINUTE,
  hostGraceMs: 2 * MINUTE,
  roundPauseMs: 10 * SECOND,
  noShowMs: MINUTE,
  unenteredRoomMs: HOUR,
  idleRoomMs: 30 * DAY,
  /** For a room in which two people have finished a match together. */
  lastingRoomMs: 400 * DAY,
  /** The most that browsers allow. */
  cookieLifetimeMs: 400 * DAY,
} as const;

/** Token buckets: `burst` at once, refilled evenly over `perMs`. */
export const rates = {
  intentsPerMember: { burst: 100, perMs: 2 * SECOND },
  intentsPerAddress: { burst: 2000, perMs: 8 * SECOND },
  /** Messages of any kind, by the kilobyte begun. A socket that is past both of these is cut off. */
  trafficPerSocket: { burst: 200, perMs: 4 * SECOND },
  trafficPerAddress: { burst: 2000, perMs: 20 * SECOND },
  chatPerMember: { burst: 20, perMs: 20 * SECOND },
  roomsPerAddress: { burst: 120, perMs: HOUR },
  requestsPerAddress: { burst: 600, perMs: MINUTE },
  /** Every device in a house fetches each one that is shown. They are not counted as requests. */
  attachmentsPerAddress: { burst: 2400, perMs: 2 * MINUTE },
  /** A home page asks about each of its rooms ten times a minute. They are not counted as requests. */
  summariesPerAddress: { burst: 6000, perMs: MINUTE },
  /** Of a whole history. A class may all take theirs at the end of a lesson. */
  downloadsPerAddress: { burst: 80, perMs: HOUR },
  handshakesPerAddress: { burst: 2000, perMs: MINUTE },
  wrongGuessesPerAddress: { burst: 120, perMs: 10 * MINUTE },
  wrongPasswordsPerAddress: { burst: 30, perMs: 30 * MINUTE },
  /** A review asks for up to 43. They are not counted as requests. */
  analysesPerAddress: { burst: 2400, perMs: 2 * MINUTE },
} as const;
