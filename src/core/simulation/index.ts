/* One run: its timeline, and the player that moves along it. */

export * from './auto-pause';
export * from './neighborhoods';
export * from './observers';
export * from './player';
export * from './simulation';
export * from './status';
