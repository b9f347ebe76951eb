export function roundToDecimals(value: number, decimalCount = 1): number {
  return Number(value.toFixed(decimalCount));
}

export function computeMedian(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Mean CPU time of `iterationCount` calls of `runTask`. Other processes affect CPU time less than wall-clock time. */
export function measureCpuMs(runTask: () => unknown, iterationCount = 1): number {
  const startUsage = process.cpuUsage();
  for (let i = 0; i < iterationCount; i++) runTask();
  const { user: userMicroseconds, system: systemMicroseconds } = process.cpuUsage(startUsage);
  return (userMicroseconds + systemMicroseconds) / 1000 / iterationCount;
}

export function computeGeometricMean(values: number[]): number {
  return values.reduce((product, value) => product * value) ** (1 / values.length);
}
