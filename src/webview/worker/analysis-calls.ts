import { identify, identifyRun, takeCensus } from '../../core/analysis';
import type { SimulationApi } from '../../core/contract';
import type { CallContext } from './simulation-api';

type AnalysisCalls = Pick<
  SimulationApi,
  'keepStatistics' | 'statistics' | 'statisticsCsv' | 'identify' | 'census'
>;

export function analysisCalls({ session, changing, runTask, snapshot }: CallContext): AnalysisCalls {
  const memoryBytes = (): number => session().simulation.limits().engineBytes;
  return {
    keepStatistics: changing((keep) => session().observers.keepStatistics(keep, session().simulation)),
    statistics: () => session().observers.statistics?.summary() ?? null,
    statisticsCsv: () => session().observers.statistics?.csv() ?? '',
    async identify(area, maxGenerations) {
      const [{ start }, now] = [session().simulation, snapshot(area)];
      const options = { maxGenerations, memoryBytes: memoryBytes(), measured: true };
      const job = area ? identify(now, options) : identifyRun(start, now, options);
      const found = await runTask('Identifying', job);
      return found && { ...found, origin: (area ? now : start).generation };
    },
    census: () => runTask('Taking a census', takeCensus(snapshot(null), memoryBytes())),
  };
}
