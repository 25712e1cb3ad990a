import { batch, computed, effect } from '@preact/signals';
import { type FrameRequest, isAdvancing } from '../../core/simulation';
import { windowOf } from '../canvas/camera';
import { hasRoomForCounts } from '../canvas/neighbor-counts';
import { isVisible } from './liveness';
import { message, say } from './message';
import { settings } from './settings';
import { isLoaded, revision, simulation } from './simulation';
import { cursor, densityReadout, frame, isExplaining, sentSketches, type Sketch, status } from './state';
import { follow, isAutoFit, projection } from './view';

/** Animation frames stop in a covered window, and the status must still get out. */
const LONGEST_WAIT_MS = 100;
/** Measuring visits every tile, so a larger pattern's size waits until the run stops. */
const MOST_CELLS_TO_MEASURE = 100_000;

const probe = computed(() => (isExplaining.value || cursor.value?.byKeyboard ? cursor.value : null));
const isSizeWanted = computed(() => {
  const now = status.value;
  if (!settings.value.showHud) return false;
  return (
    !now ||
    (now.world.boundary.kind === 'infinite' && (!isAdvancing(now) || now.population < MOST_CELLS_TO_MEASURE))
  );
});
const request = computed<FrameRequest>(() => ({
  window: windowOf(projection.value),
  withNeighborhoods: settings.value.showNeighborCounts && hasRoomForCounts(projection.value),
  withBounds: isSizeWanted.value || isAutoFit.value || densityReadout.value !== null,
  probe: probe.value,
}));
const lacksRoomForCounts = computed(
  () => frame.value !== null && settings.value.showNeighborCounts && !request.value.withNeighborhoods,
);
const ZOOM_IN = 'Zoom in to see the neighbor counts: press +';

let isWanted = false;
let isPulling = false;
let spareSamples: Uint8Array | undefined;

function nextPaint(): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, LONGEST_WAIT_MS);
    requestAnimationFrame(() => (clearTimeout(timer), resolve()));
  });
}

/** One frame at a time, so that a slow page drops frames and never queues them. */
async function pullFrames(): Promise<void> {
  isPulling = true;
  try {
    while (isWanted && isLoaded.peek()) {
      isWanted = false;
      const painted = nextPaint();
      await refreshFrame();
      await painted;
    }
  } finally {
    isPulling = false;
  }
}

/** The worker answers in order, so this frame shows every stroke sent before it was asked for. */
export async function refreshFrame(): Promise<void> {
  const shown: readonly Sketch[] = sentSketches.peek();
  const spare = spareSamples;
  spareSamples = undefined;
  const next = await simulation().frame(request.peek(), spare);
  spareSamples = frame.peek()?.samples;
  batch(() => {
    frame.value = next;
    if (shown.length > 0) sentSketches.value = sentSketches.peek().filter((sent) => !shown.includes(sent));
    if (isAutoFit.peek() && next.bounds) follow(next.bounds);
  });
}

export function startFrames(): void {
  effect(() => {
    if (lacksRoomForCounts.value) say(ZOOM_IN);
    else if (message.peek()?.text === ZOOM_IN) message.value = null;
  });
  effect(() => {
    void [revision.value, request.value];
    if (!isLoaded.value || !isVisible.value) return;
    isWanted = true;
    if (!isPulling) void pullFrames();
  });
}
