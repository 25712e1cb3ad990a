export const IS_MAC = typeof navigator === 'object' && navigator.userAgent.includes('Macintosh');

type Modifiers = Pick<KeyboardEvent, 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;
type KeyPress = Modifiers & Pick<KeyboardEvent, 'key' | 'code' | 'getModifierState'>;

/** What a US keyboard types at each place, without Shift and with it. */
const SYMBOL_PLACES: Readonly<Record<string, string | undefined>> = {
  BracketLeft: '[{',
  BracketRight: ']}',
  Comma: ',<',
  Period: '.>',
  Slash: '/?',
  Minus: '-_',
  Equal: '=+',
};

/** Ctrl, or Cmd on macOS. */
export function hasCommandKey(event: Modifiers, isMac = IS_MAC): boolean {
  return isMac ? event.metaKey : event.ctrlKey;
}

export function keysForPlatform(text: string, isMac = IS_MAC): string {
  return isMac ? text.replaceAll('Ctrl', 'Cmd').replaceAll('Alt', 'Option') : text;
}

/** A key that types outside ASCII stands for what a US keyboard has in its place. */
function characterOf({ key, code, shiftKey }: KeyPress): string {
  if (/^[ -~]*$/.test(key)) return key === ' ' ? 'Space' : key;
  if (code.startsWith('Key')) return code.slice('Key'.length);
  // A Latin layout has these symbols elsewhere, and its ç must not act as a period.
  return /\p{Script=Latin}/u.test(key) ? key : (SYMBOL_PLACES[code]?.[Number(shiftKey)] ?? key);
}

/** The key as the command table spells it. A modifier is not named where it only made the character. */
export function keyName(event: KeyPress, isMac = IS_MAC): string {
  if (event.getModifierState('AltGraph')) return /^[a-z]$/i.test(event.key) ? 'AltGraph' : event.key;
  const key = characterOf(event);
  const isSymbol = key.length === 1 && !/[a-z]/i.test(key);
  // macOS has no AltGraph: its layouts type symbols with Option.
  const isTypedWithOption = isMac && isSymbol && key === event.key;
  const modifiers = [
    hasCommandKey(event, isMac) ? 'Ctrl' : (event.ctrlKey || event.metaKey) && 'Other',
    event.altKey && !isTypedWithOption && 'Alt',
    event.shiftKey && !isSymbol && 'Shift',
  ];
  return [...modifiers.filter(Boolean), key.length === 1 ? key.toUpperCase() : key].join('+');
}

const NOTCH_PIXELS = 110;
/** A mouse reports a notch at once, as at least this many pixels. A touchpad reports many small moves. */
const LEAST_NOTCH_PIXELS = 40;
/** On macOS a mouse reports whole multiples of this, and a slow notch is just one. */
const MAC_NOTCH_PIXELS = 4.000244140625;

export function isNotch(pixels: number): boolean {
  return Math.abs(pixels) >= LEAST_NOTCH_PIXELS || (pixels !== 0 && pixels % MAC_NOTCH_PIXELS === 0);
}

/** Turns a wheel's pixels into whole notches, upward being positive, and saves up a touchpad's small moves. */
export function notchCounter(): (pixels: number) => number {
  let rolled = 0;
  return (pixels) => {
    if (isNotch(pixels)) return -Math.sign(pixels) * Math.max(1, Math.round(Math.abs(pixels) / NOTCH_PIXELS));
    rolled -= pixels;
    const notches = Math.trunc(rolled / NOTCH_PIXELS);
    rolled -= notches * NOTCH_PIXELS;
    return notches;
  };
}
