import { LIFE, type Rule } from '../../rule';
import { ruleBehindMarks } from '../marks';

export const LIFE_NAMES: ReadonlyMap<string, string> = new Map([
  // Still lifes
  ['xs4_33', 'block'],
  ['xs4_252', 'tub'],
  ['xs5_253', 'boat'],
  ['xs6_696', 'beehive'],
  ['xs6_356', 'ship'],
  ['xs6_25a4', 'barge'],
  ['xs6_39c', 'aircraft carrier'],
  ['xs6_bd', 'snake'],
  ['xs7_2596', 'loaf'],
  ['xs7_25ac', 'long boat'],
  ['xs7_178c', 'eater 1'],
  ['xs7_3lo', 'long snake'],
  ['xs8_6996', 'pond'],
  ['xs8_69ic', 'mango'],
  ['xs8_35ac', 'long ship'],
  ['xs8_25ak8', 'long barge'],
  ['xs8_3pm', 'shillelagh'],
  ['xs8_178k8', 'tub with tail'],
  ['xs8_312ko', 'canoe'],
  ['xs9_31ego', 'integral sign'],
  ['xs9_4aar', 'hat'],
  ['xs9_25ako', 'very long boat'],
  ['xs9_178ko', 'trans-boat with tail'],
  ['xs9_178kc', 'cis-boat with tail'],
  ['xs10_g8o652z01', 'boat-tie'],
  ['xs10_35ako', 'very long ship'],
  ['xs10_32qr', 'block on table'],
  ['xs10_69ar', 'loop'],
  ['xs11_g0s453z11', 'elevener'],
  ['xs12_g8o653z11', 'ship-tie'],
  ['xs12_4alla4', 'honeycomb'],
  ['xs14_g88m952z121', 'half-bakery'],
  ['xs14_69bqic', 'paperclip'],
  ['xs14_g88b96z123', 'big S'],
  ['xs14_j1u066z11', 'block on dock'],
  ['xs16_g88m996z1221', 'bi-pond'],
  ['xs19_4aar0rbzx121', 'eater 2'],
  // Oscillators
  ['xp2_7', 'blinker'],
  ['xp2_7e', 'toad'],
  ['xp2_318c', 'beacon'],
  ['xp2_2a54', 'clock'],
  ['xp2_31ago', 'bipole'],
  ['xp2_g0k053z11', 'tripole'],
  ['xp2_rhewehr', 'spark coil'],
  ['xp2_g8gid1e8z1226', 'great on-off'],
  ['xp3_co9nas0san9oczgoldlo0oldlogz1047210127401', 'pulsar'],
  ['xp3_695qc8zx33', 'jam'],
  ['xp3_4hh186z07', 'caterer'],
  ['xp3_s471174sz11744711', 'cross'],
  ['xp4_37bkic', 'mold'],
  ['xp4_hv4a4vh', 'monogram'],
  ['xp5_3pmwmp3zx11', 'fumarole'],
  ['xp5_idiidiz01w1', 'octagon 2'],
  ['xp6_ccb7w66z066', 'unix'],
  ['xp8_gk2gb3z11', 'figure eight'],
  ['xp8_4b23021eaz57840c4d2', "Kok's galaxy"],
  ['xp14_j9d0d9j', 'tumbler'],
  ['xp15_4r4z4r4', 'pentadecathlon'],
  ['xp30_w33z8kqrqk8zzzw33', 'queen bee shuttle'],
  ['xp30_w33z8kqrqk8zzzx33', 'trans-queen bee shuttle'],
  ['xp46_033y133zzzckgsxsgkczz0cc', 'twin bees shuttle'],
  // Spaceships
  ['xq3_3u0228mc53bgzof0882d6koq1', 'turtle'],
  ['xq4_153', 'glider'],
  ['xq4_6frc', 'lightweight spaceship'],
  ['xq4_27dee6', 'middleweight spaceship'],
  ['xq4_27deee6', 'heavyweight spaceship'],
  ['xq4_3518ow8c4624zwgc2e0kt288zw33', 'Canada goose'],
  ['xq7_3nw17862z6952', 'loafer'],
  ['xq7_7dfxg88gxfd7zw123u2222u321', 'weekender'],
  ['xq10_o5995ozes88sezw33', 'copperhead'],
  ['xq12_fh1i0i1hfzw8sms8zxfjf', 'Schick engine'],
  ['xq16_gcbgzvgg826frc', 'Coe ship'],
  // Groups that Identify meets whole, and Census takes apart
  ['xs8_rr', 'bi-block'],
  ['xp2_s01110szw222', 'traffic light'],
  ['xs24_y1696z2552wgw2552zy1343', 'honey farm'],
]);

/** The same cells are another thing under another rule, so only Life's objects have names. */
export function hasNames(rule: Rule): boolean {
  return ruleBehindMarks(rule).key === LIFE.key;
}

export function commonName(rule: Rule, apgcode: string): string | null {
  return (hasNames(rule) && LIFE_NAMES.get(apgcode)) || null;
}
