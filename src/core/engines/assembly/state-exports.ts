/* What the module for more states and higher ranges offers its host, besides all that the other does. */

export * from './exports';
export { reserve } from './memory';
export { finishSamplingStates, sampleStatesInstead } from './readout';
export { addTreeInput, limitStateBits, startTreeAt, useStates } from './states';
export { loadSumsTile, runSums, sumsAsleep, sumsOutOfMemory, sumsWork } from './sums';
export { useCounts, useSums, useWindow } from './sum-window';
