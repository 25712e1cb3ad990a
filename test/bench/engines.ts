// Two states, beside bgolly.
import { compareWithGolly } from './engines-comparison';
import { WORKLOADS } from './engines-workloads';

void compareWithGolly(WORKLOADS);
