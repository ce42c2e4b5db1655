// Lets the load generator reach the client library, which is installed only in this package.
export { Client } from '@colyseus/sdk';
