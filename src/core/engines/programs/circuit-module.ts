import { NEVER, type Wire } from './circuit';
import type { RuleCircuit } from './rule-circuit';

/*
 * Writes a circuit as a WebAssembly module. Its one function, `runCircuit(planes, out, stride, isPair)`, is straight
 * code with a vector local for each gate. For a pair it returns after two rows. The numbers here are those of the
 * WebAssembly binary format.
 */

const [PLANES, OUT, STRIDE, IS_PAIR] = [0, 1, 2, 3];
const FIRST_LOCAL = 4;

const [I32, V128, FUNCTION_TYPE] = [0x7f, 0x7b, 0x60];
const [LOCAL_GET, LOCAL_SET, I32_ADD, LEAVE_IF, END] = [0x20, 0x21, 0x6a, 0x0d, 0x0b];
const [SIMD, LOAD, STORE, CONSTANT] = [0xfd, 0x00, 0x0b, 0x0c];
const LOGIC = { not: 0x4d, and: 0x4e, andNot: 0x4f, or: 0x50, xor: 0x51 };
const SECTIONS = { types: 1, imports: 2, functions: 3, exports: 7, code: 10 };
const [A_FUNCTION, A_MEMORY] = [0, 2];
const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

const unsigned = (n: number): number[] => (n < 128 ? [n] : [(n & 127) | 128].concat(unsigned(n >> 7)));
const sized = (bytes: number[]): number[] => unsigned(bytes.length).concat(bytes);
const named = (name: string): number[] => sized([...name].map((letter) => letter.charCodeAt(0)));
const sectionOfOne = (id: number, entry: number[]): number[] => [id].concat(sized([1].concat(entry)));

/** It adds to one array, since making one for each instruction takes longer than a short run. */
function bodyOf({ circuit, rows }: RuleCircuit): number[] {
  const code = [1, ...unsigned(circuit.gates.length), V128];
  const get = (wire: Wire): void => {
    if (wire >= 0) code.push(LOCAL_GET, ...unsigned(FIRST_LOCAL + wire));
    else code.push(SIMD, CONSTANT, ...new Array<number>(16).fill(wire === NEVER ? 0 : 255));
  };
  const done = new Set<Wire>();
  for (const [index, row] of rows.entries()) {
    if (index === 2) code.push(LOCAL_GET, IS_PAIR, LEAVE_IF, 0);
    for (const wire of circuit.schedule(row, done)) {
      const gate = circuit.gates[wire];
      if (gate.kind === 'input') code.push(LOCAL_GET, PLANES, SIMD, LOAD, 0, ...unsigned(16 * gate.index));
      else {
        get(gate.a);
        if ('b' in gate) get(gate.b);
        code.push(SIMD, LOGIC[gate.kind]);
      }
      code.push(LOCAL_SET, ...unsigned(FIRST_LOCAL + wire));
    }
    code.push(LOCAL_GET, OUT);
    get(row);
    code.push(SIMD, STORE, 0, 0, LOCAL_GET, OUT, LOCAL_GET, STRIDE, I32_ADD, LOCAL_SET, OUT);
  }
  code.push(END);
  return code;
}

export function moduleBytesOf(built: RuleCircuit): Uint8Array<ArrayBuffer> {
  return new Uint8Array(
    HEADER.concat(
      sectionOfOne(SECTIONS.types, [FUNCTION_TYPE, ...sized([I32, I32, I32, I32]), ...sized([])]),
      sectionOfOne(SECTIONS.imports, [...named('env'), ...named('memory'), A_MEMORY, 0, 0]),
      sectionOfOne(SECTIONS.functions, [0]),
      sectionOfOne(SECTIONS.exports, [...named('runCircuit'), A_FUNCTION, 0]),
      sectionOfOne(SECTIONS.code, sized(bodyOf(built))),
    ),
  );
}
