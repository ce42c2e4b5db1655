// Used only by the build that trains the network: it keeps a sample of the proofs that a search makes.

export const PROOF_SIZE = 32;
const MAX_PROOFS = 4096;
const LEAST_WORK: u64 = 4;
export const PROOFS = memory.data(MAX_PROOFS * PROOF_SIZE, 8);

export let proofCount = 0;
let mostWork: u64 = 0;
let random: u64 = 1;

/** Starts a new sample, of proofs that take up to `work` positions. */
export function startSampling(work: u64): void {
  mostWork = work;
  proofCount = 0;
}

export function stopSampling(): void {
  mostWork = 0;
}

/** Long proofs are rare and matter most, so the chance of keeping one rises with its length. */
export function noteProof(mover: u64, filled: u64, bar: i32, move: u64, start: u64, end: u64): void {
  const work = end - start;
  if (work < LEAST_WORK || work > mostWork || proofCount == MAX_PROOFS) return;
  random = random * 6364136223846793005 + 1442695040888963407;
  if (f64(random >> 56) > sqrt(f64(work)) * 2) return;
  const proof = PROOFS + proofCount++ * PROOF_SIZE;
  store<u64>(proof, mover);
  store<u64>(proof, filled, 8);
  store<u64>(proof, move, 16);
  store<i32>(proof, bar, 24);
  store<i32>(proof, i32(work), 28);
}
