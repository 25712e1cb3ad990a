/* Which engine works when: `createEngine` hands a pattern to whichever suits it at the moment. */

export { createEngine, createLoneTileEngine, createShortRunEngine } from './create-engine';
