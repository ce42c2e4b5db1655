/** Why an agent loses a game without a line against it. The message follows the agent's name. */
export class Fault extends Error {
  readonly reason: 'illegal' | 'timeout' | 'error';
  /** The end of what the agent printed, which holds its stack trace if it has one. */
  readonly output: string;

  constructor(reason: Fault['reason'], message: string, output = '') {
    super(message);
    this.reason = reason;
    this.output = output;
  }
}
