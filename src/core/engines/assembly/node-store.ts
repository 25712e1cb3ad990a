import { claim, heapStart, roundUp } from './memory';

/*
 * HashLife's nodes, each kept once. A node is the address of 32 bytes: a leaf or a `Branch`. A leaf
 * is 16 rows of 16 cells, or with more states 4 rows of 4 bytes.
 * 0 is the empty square of any size. The heap holds the nodes, then a byte of kind for each, then
 * an open-addressed table. An entry is a node, with five bits of its hash in the bits that alignment frees.
 */

// @unmanaged
export class Branch {
  nw: usize;
  ne: usize;
  sw: usize;
  se: usize;
  /** The center of this square, after the step that `resultStep` names: see `leap-plan.ts`. */
  result: usize;
  /** 0 while there is no result. `ODD_START` is added where it holds only from an odd generation. */
  resultStep: u16;
  /** The highest rank of any state in it, or 0 until someone asks. */
  rank: u8;
  isCounted: bool;
  population: f64;
}

export const ODD_START = 1 << 15;
export const LEAF_LEVEL = HAS_STATES ? 2 : 4;
export const NODE_BYTES: usize = 32;

export const FREE: u8 = 0;
export const LEAF: u8 = 1;
export const BRANCH: u8 = 2;

/** More than is ever made between two looks at `isFull`. */
const SPARE_NODES = HAS_STATES ? 128 : 32;
const FEWEST_NODES = 1024;

export let firstNode: usize = 0;
export let nodesEnd: usize = 0;
export let nodeCount = 0;
export let nodeCapacity = 0;
export let table: usize = 0;
export let tableBytes: usize = 0;

let kinds: usize = 0;
let freeNodes: usize = 0;
let memoryLimit: usize = 0;

// @inline
export function branchAt(node: usize): Branch {
  return changetype<Branch>(node);
}

// @inline
export function kindAddress(node: usize): usize {
  return kinds + (node >> 5);
}

// @inline
export function isFull(): bool {
  return nodeCount + SPARE_NODES > nodeCapacity;
}

export function openStore(memoryBytes: i32): bool {
  firstNode = nodesEnd = roundUp(heapStart, 64);
  memoryLimit = memoryBytes;
  return growStore();
}

/** Makes room for more nodes, if the limit allows. The table must then be rebuilt. */
export function growStore(): bool {
  const wanted = max<usize>(FEWEST_NODES, nodeCapacity * (nodeCapacity < 1 << 20 ? 4 : 2));
  // A table is half full at most, or two thirds where that is what the limit leaves room for.
  let slots = (<usize>1) << (32 - clz(2 * wanted - 1));
  while (slots > 16 && (slots / 3) * (NODE_BYTES + 1) + slots * 4 > memoryLimit) slots >>= 1;
  const affordable = (max(memoryLimit, slots * 4) - slots * 4) / (NODE_BYTES + 1);
  const capacity = <i32>min(min(wanted, affordable), (slots / 3) * 2);
  if (capacity <= nodeCapacity) return false;
  const newKinds = firstNode + capacity * NODE_BYTES;
  const newTable = roundUp(newKinds + capacity, 64);
  if (!claim(newTable + slots * 4 + 4)) return false;
  memory.copy(newKinds, kindAddress(firstNode), (nodesEnd - firstNode) >> 5);
  kinds = newKinds - (firstNode >> 5);
  table = newTable;
  store<usize>(table + slots * 4, 0);
  tableBytes = slots * 4;
  nodeCapacity = capacity;
  return true;
}

export function forgetFreeNodes(): void {
  freeNodes = 0;
  nodeCount = 0;
}

export function release(node: usize): void {
  store<u8>(kindAddress(node), FREE);
  store<usize>(node, freeNodes);
  freeNodes = node;
}

/** Puts a node back in the table, which is being rebuilt. */
export function reenter(node: usize, kind: u8): void {
  store<u8>(kindAddress(node), kind);
  const hash =
    kind == LEAF
      ? hashOfLeaf(v128.load(node), v128.load(node, 16))
      : hashOfBranch(load<u64>(node), load<u64>(node, 8));
  let slot = slotOf(hash);
  while (load<usize>(table + slot)) slot = (slot + 4) & (tableBytes - 1);
  store<usize>(table + slot, node | tagOf(hash, kind));
  nodeCount++;
}

// @inline
function hashOfBranch(north: u64, south: u64): u64 {
  const mixed = north * 0x9e3779b97f4a7c15 + south * 0xc2b2ae3d27d4eb4f;
  return (mixed ^ (mixed >> 29)) * 0xbf58476d1ce4e5b9;
}

// @inline
function hashOfLeaf(top: v128, bottom: v128): u64 {
  const first = <u64>i64x2.extract_lane(top, 0) * 0xd6e8feb86659fd93;
  const second = <u64>i64x2.extract_lane(bottom, 0) * 0x94d049bb133111eb;
  return hashOfBranch(
    rotl<u64>(first, 31) + rotl<u64>(i64x2.extract_lane(top, 1), 17),
    rotl<u64>(second, 31) + rotl<u64>(i64x2.extract_lane(bottom, 1), 41),
  );
}

// @inline
function slotOf(hash: u64): usize {
  return (<usize>(hash >> 30)) & (tableBytes - 4);
}

/** The lowest bit tells leaves from branches, whose bytes could be alike. */
// @inline
function tagOf(hash: u64, kind: u8): usize {
  return ((<usize>(hash >> 59)) & 30) | (kind & LEAF);
}

// @inline
function allocate(kind: u8, slot: usize, tag: usize): usize {
  let node = freeNodes;
  if (node) {
    freeNodes = load<usize>(node);
  } else {
    node = nodesEnd;
    nodesEnd += NODE_BYTES;
  }
  store<u8>(kindAddress(node), kind);
  store<usize>(table + slot, node | tag);
  nodeCount++;
  return node;
}

/**
 * Reads what `join` will read for these four, and returns a number of no meaning. Most of a join is waiting
 * for memory, and reads that no decision hangs on all wait at the same time.
 */
// @inline
export function prefetch(nw: usize, ne: usize, sw: usize, se: usize): u32 {
  const hash = hashOfBranch((<u64>nw) | ((<u64>ne) << 32), (<u64>sw) | ((<u64>se) << 32));
  const tag = tagOf(hash, BRANCH);
  // The table is followed by a spare slot.
  const first = load<usize>(table + slotOf(hash)) ^ tag;
  const second = load<usize>(table + slotOf(hash), 4) ^ tag;
  return load<u32>(select<usize>(first, select<usize>(second, 0, (second & 31) == 0), (first & 31) == 0));
}

export function join(nw: usize, ne: usize, sw: usize, se: usize): usize {
  const north = (<u64>nw) | ((<u64>ne) << 32);
  const south = (<u64>sw) | ((<u64>se) << 32);
  if ((north | south) == 0) return 0;
  const hash = hashOfBranch(north, south);
  const tag = tagOf(hash, BRANCH);
  let slot = slotOf(hash);
  for (let entry = load<usize>(table + slot); entry; entry = load<usize>(table + slot)) {
    const known = entry ^ tag;
    if ((known & 31) == 0 && load<u64>(known) == north && load<u64>(known, 8) == south) return known;
    slot = (slot + 4) & (tableBytes - 1);
  }
  const node = allocate(BRANCH, slot, tag);
  store<u64>(node, north);
  store<u64>(node, south, 8);
  v128.store(node, i32x4.splat(0), 16);
  return node;
}

export function leafOf(top: v128, bottom: v128): usize {
  if (!v128.any_true(v128.or(top, bottom))) return 0;
  const hash = hashOfLeaf(top, bottom);
  const tag = tagOf(hash, LEAF);
  let slot = slotOf(hash);
  for (let entry = load<usize>(table + slot); entry; entry = load<usize>(table + slot)) {
    const known = entry ^ tag;
    if ((known & 31) == 0) {
      const differences = v128.or(v128.xor(v128.load(known), top), v128.xor(v128.load(known, 16), bottom));
      if (!v128.any_true(differences)) return known;
    }
    slot = (slot + 4) & (tableBytes - 1);
  }
  const node = allocate(LEAF, slot, tag);
  v128.store(node, top);
  v128.store(node, bottom, 16);
  return node;
}
