import { stringify } from 'csv-stringify/sync';
import { printable } from '../core/base';
import { UsageError } from './failure';
import type { Call } from './flags';
import { writeOutput } from './standard-streams';

type Value = string | number | boolean | null | undefined;

/** A table on standard output, whose header is printed at once. Text stays text in a spreadsheet, never a formula. */
export class CsvTable<Column extends string> {
  /** Null unless the call asks for one. */
  static for<Column extends string>(call: Call, columns: readonly Column[]): CsvTable<Column> | null {
    if (call.has('csv') && call.has('json')) throw new UsageError('Give either --csv or --json, not both.');
    return call.has('csv') ? new CsvTable(columns) : null;
  }

  private constructor(private readonly columns: readonly Column[]) {
    this.write(columns);
  }

  add(row: Partial<Record<Column, Value>>): void {
    this.write(this.columns.map((column) => row[column]));
  }

  private write(values: readonly Value[]): void {
    const fields = values.map((value) => printable(String(value ?? '').replace(/\n\s*/g, ' ')));
    // Where lists are parted by semicolons, one would start a new cell, which could be a formula.
    writeOutput(stringify([fields], { escape_formulas: true, quoted_match: ';' }));
  }
}
