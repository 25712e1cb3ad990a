// Time and memory at the usual size and at ten times it, each in a fresh process so that its peak is its own.
import { execFileSync } from 'node:child_process';
import {
  formatTime,
  labelOf,
  patternOf,
  printHeader,
  printRow,
  runOurs,
  type Workload,
  WORKLOADS,
} from './engines-workloads';

/** A soup grows in area, and a pattern from a file in generations. */
function scaled(workload: Workload, factor: number): Workload {
  const { source, generations } = workload;
  if ('file' in source) return { ...workload, generations: generations * BigInt(factor) };
  return { ...workload, source: { ...source, side: Math.round(source.side * Math.sqrt(factor)) } };
}

async function measure(workload: Workload): Promise<void> {
  const pattern = await patternOf(workload);
  const before = process.memoryUsage.rss();
  const run = runOurs(pattern, workload.generations, workload.oneByOne);
  const megabytes = Math.max(0, process.resourceUsage().maxRSS * 1024 - before) / 2 ** 20;
  const slice = workload.oneByOne ? 'not asked' : formatTime(run.longestSlice);
  console.log(JSON.stringify([formatTime(run.cpuSeconds), `${megabytes.toFixed(0)} MB`, slice]));
}

function measureApart(index: number, factor: number): string[] {
  const args = [...process.execArgv, __filename, `${index}`, `${factor}`];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as string[];
}

if (process.argv.length > 2) {
  void measure(scaled(WORKLOADS[Number(process.argv[2])], Number(process.argv[3])));
} else {
  console.log('One cold run each. Memory is the peak resident size, less that after reading the pattern.\n');
  printHeader('Workload', 'Time', 'Memory', 'Ten times the', 'Time', 'Memory', 'Longest slice');
  WORKLOADS.forEach((workload, index) => {
    if (!workload.target) return;
    const what = 'file' in workload.source ? 'generations' : 'area';
    printRow(labelOf(workload), ...measureApart(index, 1).slice(0, 2), what, ...measureApart(index, 10));
  });
}
