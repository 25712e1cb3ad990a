import { PINS, pinsEnd } from './batches';
import { root } from './hashlife';
import { MAX_LEVEL } from './leap-plan';
import { BRANCH, branchAt, firstNode, kindAddress, LEAF, NODE_BYTES, nodesEnd } from './node-store';
import { clearList, forgetNodes, growStore, IN_TABLE, keep, noteTableWiped } from './node-store';
import { openStore, reenterAll, release, table, tableBytes } from './node-store';

/*
 * Growing the store and collecting its garbage both take long when it is large, so both go a little at a
 * time: mark (when collecting), wipe the table, then sweep the nodes back to their entries. Nodes never move,
 * and the pattern can be read throughout, but no node may be made until `tidy` is finished.
 */

const IDLE = 0;
const MARKING = 1;
const WIPING = 2;
const SWEEPING = 3;

const MARKED: u8 = 8;
/** Set on a node whose result the leap under way needs. */
const PINNED: u8 = 16;

const STACK = memory.data(MAX_LEVEL * 5 * 4, 4);

const REENTERED_TOGETHER = 128;
/** Nodes of each kind, with room beside each for its hash. */
const LEAVES = memory.data(REENTERED_TOGETHER * 8, 8);
const BRANCHES = memory.data(REENTERED_TOGETHER * 8, 8);

let stage = IDLE;
let collecting = false;
let keepResults = true;
let stackEnd = STACK;
let cursor: usize = 0;

export function openNodes(memoryBytes: i32): bool {
  if (!openStore(memoryBytes)) return false;
  startWiping();
  return true;
}

/** False if the store is as large as it may be. */
export function startGrowing(): bool {
  if (!growStore()) return false;
  collecting = false;
  startWiping();
  return true;
}

/** Keeps the root and the pins, and with `results` all that is known of their future too. */
export function startCollecting(results: bool): void {
  stage = MARKING;
  collecting = true;
  keepResults = results;
  cursor = PINS;
  for (let pin = PINS; pin < pinsEnd; pin += 4) {
    const kind = kindAddress(load<usize>(pin));
    if (load<usize>(pin)) store<u8>(kind, load<u8>(kind) | PINNED);
  }
  mark(root);
}

function startWiping(): void {
  stage = WIPING;
  cursor = table;
}

/** Handles about that many nodes. True if there was anything to do. */
export function tidy(budget: i32): bool {
  if (stage == IDLE) return false;
  if (stage == MARKING) markSome(budget);
  else if (stage == WIPING) wipeSome(budget);
  else if (collecting) sweepSome(budget);
  else for (; budget > 0 && stage != IDLE; budget -= REENTERED_TOGETHER) reenterSome();
  return true;
}

// @inline
function mark(node: usize): void {
  const kind = node ? load<u8>(kindAddress(node)) : MARKED;
  if (!(kind & MARKED)) {
    store<u8>(kindAddress(node), kind | MARKED);
    clearList(node);
    store<usize>(stackEnd, node);
    if (kind & BRANCH) stackEnd += 4;
  }
}

function markSome(budget: i32): void {
  for (; budget > 0; budget--) {
    if (stackEnd == STACK) {
      if (cursor == pinsEnd) return startWiping();
      mark(load<usize>(cursor));
      cursor += 4;
      continue;
    }
    stackEnd -= 4;
    const node = load<usize>(stackEnd);
    const branch = branchAt(node);
    if (!keepResults && !(load<u8>(kindAddress(node)) & PINNED)) {
      branch.result = 0;
      branch.resultStep = 0;
    }
    mark(branch.result);
    mark(branch.nw);
    mark(branch.ne);
    mark(branch.sw);
    mark(branch.se);
  }
}

function wipeSome(budget: i32): void {
  const bytes = min<usize>(budget * 32, table + tableBytes - cursor);
  memory.fill(cursor, 0, bytes);
  cursor += bytes;
  if (cursor < table + tableBytes) return;
  stage = SWEEPING;
  cursor = nodesEnd;
  noteTableWiped();
  if (collecting) forgetNodes();
}

/** Goes downward, so that free nodes are handed out upward. */
function sweepSome(budget: i32): void {
  let node = cursor;
  for (; budget > 0 && node > firstNode; budget--) {
    node -= NODE_BYTES;
    const kind = load<u8>(kindAddress(node));
    if (kind & MARKED) keep(node, kind & (LEAF | BRANCH));
    else release(node);
  }
  cursor = node;
  if (node == firstNode) stage = IDLE;
}

/** After growing, only the table's entries are lost. Kinds come in no order, so sorting them takes no branches. */
function reenterSome(): void {
  const last = cursor - min<usize>(cursor - firstNode, REENTERED_TOGETHER * NODE_BYTES);
  let leaves = LEAVES;
  let branches = BRANCHES;
  for (let node = last; node < cursor; node += NODE_BYTES) {
    const kind = load<u8>(kindAddress(node));
    store<usize>(leaves, node);
    store<usize>(branches, node);
    leaves += 8 * usize(kind == (LEAF | IN_TABLE));
    branches += 8 * usize(kind == (BRANCH | IN_TABLE));
  }
  reenterAll(LEAVES, leaves, LEAF);
  reenterAll(BRANCHES, branches, BRANCH);
  cursor = last;
  if (last == firstNode) stage = IDLE;
}
