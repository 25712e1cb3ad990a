/** Turns the pointer, the wheel, keys and the clipboard into gestures and commands. */

export { listenForKeys } from './keys';
export { listenForPointer, listenForWheel } from './pointer';
export { currentTool, modeOf, TOOL_NAMES } from './toolbox';
export { listenForTransfers } from './transfers';
