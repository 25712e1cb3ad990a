export class ByteWriter {
  private bytes = new Uint8Array(256);
  private length = 0;

  byte(value: number): void {
    if (this.length === this.bytes.length) {
      const larger = new Uint8Array(2 * this.length);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    this.bytes[this.length++] = value;
  }

  /** Seven bits a byte, lowest first. It divides because shifts stop at 32 bits. */
  whole(value: number): void {
    for (; value >= 128; value = Math.floor(value / 128)) this.byte(128 + (value % 128));
    this.byte(value);
  }

  finish(): Uint8Array {
    return this.bytes.slice(0, this.length);
  }
}

export class ByteReader {
  private position = 0;

  constructor(private readonly bytes: Uint8Array) {}

  byte(): number {
    if (this.position === this.bytes.length) throw new RangeError('Packed cells are cut short.');
    return this.bytes[this.position++];
  }

  whole(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }
}
