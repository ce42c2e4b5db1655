/** One of the manual's ways to run Parlour with Compose. */
export interface SetUp {
  title: string;
  file: string;
  /** The service that runs the image. */
  node: string;
  /** The service that players connect to. */
  front: string;
}

export interface Deployment {
  /** Starts new containers on the volumes that there are, and resolves once the image's health check passes. */
  up(): Promise<void>;
  /** Stops and removes the containers. */
  down(): Promise<void>;
  /** What a command prints in a node's container. */
  exec(...command: string[]): Promise<string>;
  /** Removes the volumes too. */
  destroy(): Promise<void>;
}

export interface Engine {
  /** The command that is Compose. */
  compose: string[];
  /** Builds the image if need be. The set-up is to serve on this loopback port. */
  deploy(setUp: SetUp, port: number): Promise<Deployment>;
  /** What a pass with this engine does not show. */
  notRun: string;
}
