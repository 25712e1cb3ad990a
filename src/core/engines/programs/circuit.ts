/** A gate's number in its circuit. */
export type Wire = number;

export type Gate =
  | { readonly kind: 'input'; readonly index: number }
  | { readonly kind: 'not'; readonly a: Wire }
  | { readonly kind: 'and' | 'andNot' | 'or' | 'xor'; readonly a: Wire; readonly b: Wire };

export const NEVER: Wire = -1;
export const ALWAYS: Wire = -2;

const KINDS = ['input', 'not', 'and', 'andNot', 'or', 'xor'];
/** Several times more than any rule needs. */
const MOST_GATES = 2 ** 16;

/** Logic gates, built so that constants fold away and no gate is made twice. */
export class Circuit {
  readonly gates: Gate[] = [];
  private readonly known = new Map<number, Wire>();

  input(index: number): Wire {
    return this.add({ kind: 'input', index });
  }

  not(a: Wire): Wire {
    if (a < 0) return a === NEVER ? ALWAYS : NEVER;
    return this.negated(a) ?? this.add({ kind: 'not', a });
  }

  and(a: Wire, b: Wire): Wire {
    if (a > b) return this.and(b, a);
    if (a < 0) return a === NEVER ? NEVER : b;
    const [notA, notB] = [this.negated(a), this.negated(b)];
    if (notA !== null && notB !== null) return this.not(this.or(notA, notB));
    if (notA !== null) return this.add({ kind: 'andNot', a: b, b: notA });
    return this.add(notB === null ? { kind: 'and', a, b } : { kind: 'andNot', a, b: notB });
  }

  or(a: Wire, b: Wire): Wire {
    if (a > b) return this.or(b, a);
    if (a < 0) return a === NEVER ? b : ALWAYS;
    const anyNegated = this.negated(a) !== null || this.negated(b) !== null;
    return anyNegated ? this.not(this.and(this.not(a), this.not(b))) : this.add({ kind: 'or', a, b });
  }

  xor(a: Wire, b: Wire): Wire {
    if (a > b) return this.xor(b, a);
    if (a === b) return NEVER;
    if (a < 0) return a === NEVER ? b : this.not(b);
    const [notA, notB] = [this.negated(a), this.negated(b)];
    if (notA !== null) return this.not(this.xor(notA, b));
    return notB === null ? this.add({ kind: 'xor', a, b }) : this.not(this.xor(a, notB));
  }

  select(condition: Wire, ifSet: Wire, ifClear: Wire): Wire {
    if (ifSet === ifClear) return ifSet;
    if (ifSet === this.not(ifClear)) return this.xor(condition, ifClear);
    if (ifSet === ALWAYS) return this.or(condition, ifClear);
    if (ifClear === ALWAYS) return this.or(this.not(condition), ifSet);
    return this.or(this.and(condition, ifSet), this.and(this.not(condition), ifClear));
  }

  /** The gates that a wire depends on, each after those it needs, leaving out and adding to `done`. */
  schedule(wire: Wire, done = new Set<Wire>(), order: Wire[] = []): Wire[] {
    if (wire < 0 || done.has(wire)) return order;
    done.add(wire);
    const gate = this.gates[wire];
    if ('a' in gate) this.schedule(gate.a, done, order);
    if ('b' in gate) this.schedule(gate.b, done, order);
    order.push(wire);
    return order;
  }

  private negated(wire: Wire): Wire | null {
    const gate = this.gates[wire];
    return gate.kind === 'not' ? gate.a : null;
  }

  private add(gate: Gate): Wire {
    const operands = gate.kind === 'input' ? gate.index : gate.a * MOST_GATES + ('b' in gate ? gate.b : 0);
    const key = operands * KINDS.length + KINDS.indexOf(gate.kind);
    const wire = this.known.get(key) ?? this.gates.push(gate) - 1;
    this.known.set(key, wire);
    return wire;
  }
}
