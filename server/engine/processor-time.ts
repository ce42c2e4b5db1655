/** The milliseconds of work that this process has done. Unlike a clock, it does not run while others have the cores. */
export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
