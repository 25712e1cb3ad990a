import { claim, heapStart, PREFETCHED, roundUp } from './memory';

/*
 * HashLife's nodes, each kept once. A node is the address of 32 bytes: a leaf or a `Branch`. A leaf
 * is 16 rows of 16 cells, or with more states 4 rows of 4 bytes. 0 is the empty square of any size.
 *
 * Finding a node is mostly waiting for memory, and a hash table scatters what is used together. So a branch is
 * listed beside its youngest quarter, which was likely used a moment ago: each node is followed by a group of
 * four entries for such parents. Leaves, and parents that found no room there, are in an open-addressed table
 * of such groups. An entry is a node's number, under a tag from its hash.
 *
 * The heap holds the nodes, then a byte of kind for each, then the table.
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
  /** `COUNTED` and `ANNEX`. */
  flags: u8;
  population: f64;
}

export const COUNTED: u8 = 1;
export const ANNEX: u8 = 2;
export const ODD_START = 1 << 15;
export const LEAF_LEVEL = HAS_STATES ? 2 : 4;
export const NODE_BYTES: usize = 48;

export const FREE: u8 = 0;
export const LEAF: u8 = 1;
export const BRANCH: u8 = 2;
/** Added to the kind of a node whose entry is in the table. */
export const IN_TABLE: u8 = 4;

export const MOST_IN_BATCH = 48;
/** More than is ever made between two looks at `isFull`: of a tile, or for each square of a batch. */
const SPARE_NODES = HAS_STATES ? 128 : 32;
const SPARE_PER_SQUARE = 14;
const FEWEST_NODES = 1024;
export const GROUP_BYTES: usize = 16;
/** Odd numbers, to multiply the words of a node by. */
// prettier-ignore
export const FACTORS = memory.data<u32>([
  0x9e3779b1, 0x85ebca6b, 0xc2b2ae35, 0x27d4eb2f, 0x165667b1, 0xcc9e2d51,
  0x1b873593, 0x7feb352d, 0x846ca68b, 0x2c1b3c6d, 0x297a2d39, 0xed5ad4bb,
], 16);

export let firstNode: usize = 0;
export let nodesEnd: usize = 0;
export let nodeCount = 0;
export let nodeCapacity = 0;
/** A small store has no room for large batches, nor any need of them. */
export let batchLimit = 1;
/** The bits of an entry that no node's number needs. There are six at least. */
export let tagBits = 0;
export let table: usize = 0;
export let tableBytes: usize = 0;

/** How many more entries the table may take. */
let tableRoom = 0;
let kinds: usize = 0;
let freeNodes: usize = 0;
let memoryLimit: usize = 0;

// @inline
export function branchAt(node: usize): Branch {
  return changetype<Branch>(node);
}

/** Nodes are more than 32 bytes apart, so this tells them apart without a division. */
// @inline
export function kindAddress(node: usize): usize {
  return kinds + (node >> 5);
}

// @inline
export function listOf(node: usize): usize {
  return node + 32;
}

// @inline
export function clearList(node: usize): void {
  v128.store(listOf(node), i32x4.splat(0));
}

// @inline
export function isFull(): bool {
  return min(nodeCapacity - nodeCount, tableRoom) < SPARE_NODES + SPARE_PER_SQUARE * (batchLimit - 1);
}

export function openStore(memoryBytes: i32): bool {
  firstNode = nodesEnd = roundUp(heapStart, NODE_BYTES);
  memoryLimit = memoryBytes;
  tagBits = -1 << (32 - clz<u32>(<u32>((firstNode + memoryLimit) / NODE_BYTES)));
  return growStore();
}

/** Makes room for more nodes, if the limit allows. The table must then be rebuilt. */
export function growStore(): bool {
  const wanted = max<usize>(FEWEST_NODES, nodeCapacity * (nodeCapacity < 1 << 18 ? 4 : 2));
  // Most nodes are in lists, so a slot for each is plenty. At the limit there may be somewhat fewer.
  const nodeBytes = NODE_BYTES + 2;
  let slots = (<usize>1) << (32 - clz(wanted - 1));
  while (slots > 16 && (slots / 8) * 5 * nodeBytes + slots * 4 > memoryLimit) slots >>= 1;
  const affordable = (max(memoryLimit, slots * 4) - slots * 4) / nodeBytes;
  const capacity = <i32>min(wanted, affordable);
  if (capacity <= nodeCapacity) return false;
  const newKinds = firstNode + capacity * NODE_BYTES;
  const newTable = roundUp(newKinds + capacity * 2, 64);
  if (!claim(newTable + slots * 4)) return false;
  memory.copy(newKinds, kindAddress(firstNode), (nodesEnd - firstNode + 31) >> 5);
  kinds = newKinds - (firstNode >> 5);
  table = newTable;
  tableBytes = slots * 4;
  nodeCapacity = capacity;
  batchLimit = max(1, min(capacity >> 9, MOST_IN_BATCH));
  return true;
}

export function noteTableWiped(): void {
  tableRoom = (tableBytes >> 5) * 7;
}

export function forgetNodes(): void {
  freeNodes = 0;
  nodeCount = 0;
}

/** Gives a node that has outlived a collection its entry again, wherever there is room. */
export function keep(node: usize, kind: u8): void {
  const hash = hashOfNode(node, kind);
  enterFrom(kind == LEAF ? groupOf(hash) : homeOf(v128.load(node)), node, kind, hash);
  nodeCount++;
}

export function release(node: usize): void {
  store<u8>(kindAddress(node), FREE);
  store<usize>(node, freeNodes);
  freeNodes = node;
}

/** Puts the nodes in a list, all of one kind, back in the table. Their groups are first read all at once. */
// @inline
export function reenterAll(nodes: usize, end: usize, kind: u8): void {
  let read: u32 = 0;
  for (let at = nodes; at < end; at += 8) {
    const hash = hashOfNode(load<usize>(at), kind);
    v128.store32_lane(at, hash, 0, 4);
    read ^= load<u32>(groupOf(hash));
  }
  store<u32>(PREFETCHED, read);
  for (let at = nodes; at < end; at += 8) {
    const hash = v128.load32_splat(at, 4);
    enterFrom(groupOf(hash), load<usize>(at), kind, hash);
  }
}

// @inline
function enterFrom(group: usize, node: usize, kind: u8, hash: v128): void {
  while (isTaken(group)) group = groupAfter(group, hash);
  enter(node, kind, group, hash);
}

// @inline
function hashOfNode(node: usize, kind: u8): v128 {
  return kind == LEAF ? hashOfLeaf(v128.load(node), v128.load(node, 16)) : hashOfBranch(v128.load(node));
}

/** In every lane. Its highest bits are the tag. The first of them tells branches from leaves. */
// @inline
function hashOfBranch(quarters: v128): v128 {
  return branchHashOf(sumOf(i32x4.mul(quarters, v128.load(FACTORS))));
}

// @inline
export function branchHashOf(sum: v128): v128 {
  return v128.not(i32x4.shr_u(sum, 1));
}

// @inline
export function hashOfLeaf(top: v128, bottom: v128): v128 {
  const words = HAS_STATES ? top : v128.xor(stir(bottom, 16), top);
  return i32x4.shr_u(sumOf(i32x4.mul(stir(words, 32), v128.load(FACTORS))), 1);
}

// @inline
function stir(words: v128, factors: usize): v128 {
  const product = i32x4.mul(v128.xor(words, i32x4.shr_u(words, 15)), v128.load(FACTORS + factors));
  return v128.xor(product, i32x4.shr_u(product, 16));
}

// @inline
function sumOf(four: v128): v128 {
  const two = i32x4.add(four, v128.shuffle<u32>(four, four, 2, 3, 0, 1));
  return i32x4.add(two, v128.shuffle<u32>(two, two, 1, 0, 3, 2));
}

// @inline
export function highestOf(four: v128): usize {
  const two = i32x4.max_u(four, v128.shuffle<u32>(four, four, 2, 3, 0, 1));
  return i32x4.extract_lane(i32x4.max_u(two, v128.shuffle<u32>(two, two, 1, 0, 3, 2)), 0);
}

/** Where a branch is looked for first. The highest address is the youngest, until freed nodes are used again. */
// @inline
function homeOf(quarters: v128): usize {
  return listOf(highestOf(quarters));
}

// @inline
export function groupOf(hash: v128): usize {
  return table + (i32x4.extract_lane(hash, 0) & (tableBytes - GROUP_BYTES));
}

// @inline
function groupAfter(group: usize, hash: v128): usize {
  return group < table ? groupOf(hash) : table + ((group - table + GROUP_BYTES) & (tableBytes - 1));
}

// @inline
function isTaken(group: usize): bool {
  return load<usize>(group, GROUP_BYTES - 4) != 0;
}

/** A group's entries that have the tag of the hash, and 0 for the others. */
// @inline
export function candidatesIn(group: usize, hash: v128): v128 {
  const entries = v128.load(group);
  return v128.and(entries, i32x4.eq(v128.and(v128.xor(entries, hash), i32x4.splat(tagBits)), i32x4.splat(0)));
}

// @inline
export function nodeOf(entry: usize): usize {
  return (entry & ~tagBits) * NODE_BYTES;
}

// @inline
function enter(node: usize, kind: u8, group: usize, hash: v128): void {
  const free = ctz(i32x4.bitmask(i32x4.eq(v128.load(group), i32x4.splat(0))));
  store<usize>(group + 4 * free, (node / NODE_BYTES) | (i32x4.extract_lane(hash, 0) & tagBits));
  store<u8>(kindAddress(node), group < table ? kind : kind | IN_TABLE);
  tableRoom -= i32(group >= table);
}

// @inline
function differences(node: usize, top: v128): v128 {
  return v128.xor(v128.load(node), top);
}

export function join(nw: usize, ne: usize, sw: usize, se: usize): usize {
  const quarters = i32x4(<i32>nw, <i32>ne, <i32>sw, <i32>se);
  return nw | ne | sw | se ? branchWithHash(quarters, hashOfBranch(quarters)) : 0;
}

/** For quarters that are not all empty. */
// @inline
export function branchWithHash(quarters: v128, hash: v128): usize {
  return intern(BRANCH, quarters, i32x4.splat(0), hash, homeOf(quarters));
}

export function leafOf(top: v128, bottom: v128): usize {
  if (!v128.any_true(v128.or(top, bottom))) return 0;
  const hash = hashOfLeaf(top, bottom);
  return intern(LEAF, top, bottom, hash, groupOf(hash));
}

/** Finds the node, or else makes it. The search starts at `group`. */
// @inline
function intern(kind: u8, top: v128, bottom: v128, hash: v128, group: usize): usize {
  while (true) {
    const others = i32x4.bitmask(i32x4.eq(candidatesIn(group, hash), i32x4.splat(0)));
    for (let found = others ^ 15; found; found &= found - 1) {
      const known = nodeOf(load<usize>(group + 4 * ctz(found)));
      let different = differences(known, top);
      if (kind == LEAF) different = v128.or(different, differences(known + 16, bottom));
      if (!v128.any_true(different)) return known;
    }
    if (!isTaken(group)) break;
    group = groupAfter(group, hash);
  }
  let node = freeNodes;
  if (node) {
    freeNodes = load<usize>(node);
  } else {
    node = nodesEnd;
    nodesEnd += NODE_BYTES;
  }
  v128.store(node, top);
  v128.store(node, bottom, 16);
  clearList(node);
  enter(node, kind, group, hash);
  nodeCount++;
  return node;
}
