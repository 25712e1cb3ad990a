/* LifeViewer's `[[ … ]]` scripts, which stand in a pattern's comments: reading them, and changing their labels. */

export * from './annotation';
export * from './edit-script';
export * from './script';
export * from './terms';
