import { findExpectations } from '../../core/analysis';

/** Those of the `Expect:` comments whose claim the text does not make yet, however it spells its own. */
export function missingExpectations(text: string, comments: readonly string[]): string[] {
  const stated = new Set(meaningsOf(text));
  return comments.filter((comment) => !meaningsOf(`!${comment}`).some((meaning) => stated.has(meaning)));
}

function meaningsOf(text: string): string[] {
  const withDigits = (_: string, value: unknown): unknown =>
    typeof value === 'bigint' ? String(value) : value;
  return findExpectations(text).flatMap(({ parsed }) =>
    parsed.ok ? JSON.stringify(parsed.expectation, withDigits) : [],
  );
}
