// More states and wider neighborhoods, beside bgolly.
import { compareWithGolly } from './engines-comparison';
import { STATE_WORKLOADS } from './engines-workloads';

void compareWithGolly(STATE_WORKLOADS);
