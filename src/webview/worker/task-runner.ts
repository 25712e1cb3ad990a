import type { Job } from '../../core/base';
import type { Status } from '../../core/simulation';

interface Task {
  readonly label: string;
  readonly advance: () => void;
  readonly cancel: () => void;
}

/** Holds the one long analysis that may be under way, and advances it a slice at a time. */
export class TaskRunner {
  private task: Task | null = null;
  private fraction = 0;

  get progress(): Status['task'] {
    return this.task && { label: this.task.label, fraction: this.fraction };
  }

  /** Gives null if the job is canceled, as it is by starting another. */
  run<T>(label: string, job: Job<T>): Promise<T | null> {
    this.cancel();
    this.fraction = 0;
    return new Promise((resolve, reject) => {
      const advance = (): void => {
        try {
          const slice = job.next();
          if (!slice.done) return void (this.fraction = slice.value);
          resolve(slice.value);
        } catch (error) {
          reject(error as Error);
        }
        this.task = null;
      };
      this.task = { label, advance, cancel: () => resolve(null) };
    });
  }

  /** Returns whether there was any work. */
  advance(): boolean {
    const { task } = this;
    task?.advance();
    return task !== null;
  }

  cancel(): void {
    this.task?.cancel();
    this.task = null;
  }
}
