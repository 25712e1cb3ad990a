import { findExpectations } from '../../core/analysis';
import { type Problem, readPattern } from '../../core/formats';

export interface TextProblem extends Problem {
  readonly severity: 'error' | 'notice';
}

/** Why the text does not parse, or else its notices; and each `Expect:` line that makes no claim we know. */
export function problemsOf(text: string): TextProblem[] {
  const read = readPattern(text);
  const ofPattern: TextProblem[] = read.ok
    ? read.document.notices.map((notice) => ({ ...notice, severity: 'notice' }))
    : [{ ...read.problem, severity: 'error' }];
  const ofClaims = findExpectations(text).flatMap(({ line, parsed }): TextProblem[] =>
    parsed.ok ? [] : [{ message: parsed.message, line, column: null, severity: 'error' }],
  );
  return [...ofPattern, ...ofClaims];
}
