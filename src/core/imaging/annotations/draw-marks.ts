import { escapeMarkup, printable } from '../../base';
import type { Rgb } from '../appearance';
import { cssColor } from '../color';
import { anchorOf, LABEL_FONT, type Mark, type PathMark, RIM_OPACITY, rimOf, type TextMark } from './marks';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** `ratio` is the canvas's pixels for each of the marks'. */
export function drawMarks(context: Context, marks: readonly Mark[], background: Rgb, ratio: number): void {
  const rim = cssColor(background, RIM_OPACITY);
  for (const mark of marks) {
    context.save();
    context.scale(ratio, ratio);
    context.setLineDash([]);
    context.lineCap = context.lineJoin = 'round';
    context.globalAlpha = mark.opacity;
    context.fillStyle = cssColor(mark.color);
    context.strokeStyle = rim;
    if (mark.kind === 'text') drawText(context, mark);
    else drawPath(context, mark);
    context.restore();
  }
}

function drawText(context: Context, mark: TextMark): void {
  context.translate(mark.x, mark.y);
  context.rotate((mark.angle * Math.PI) / 180);
  context.font = `${mark.size}px ${LABEL_FONT}`;
  context.textAlign = ({ LEFT: 'left', CENTER: 'center', RIGHT: 'right' } as const)[mark.align];
  context.textBaseline = 'middle';
  context.lineWidth = 2 * rimOf(mark);
  for (const paint of ['strokeText', 'fillText'] as const) {
    mark.lines.forEach((line, i) => context[paint](line, anchorOf(mark, i).x, anchorOf(mark, i).y));
  }
}

function drawPath(context: Context, mark: PathMark): void {
  context.beginPath();
  for (const path of mark.paths) path.forEach(({ x, y }, i) => context[i === 0 ? 'moveTo' : 'lineTo'](x, y));
  if (mark.weight === null) return context.fill();
  context.lineWidth = mark.weight + 2 * rimOf(mark);
  context.stroke();
  context.strokeStyle = cssColor(mark.color);
  context.lineWidth = mark.weight;
  context.stroke();
}

/** A group for an SVG whose unit is `scale` pixels. The words stay text, so that they can be searched and restyled. */
export function marksAsSvg(marks: readonly Mark[], background: Rgb, scale: number): string[] {
  if (marks.length === 0) return [];
  return [
    `<g transform="scale(${1 / scale})" shape-rendering="auto" font-family="${LABEL_FONT}" stroke-linecap="round" stroke-linejoin="round">`,
    ...marks.map((mark) => (mark.kind === 'text' ? svgText(mark, cssColor(background)) : svgPath(mark))),
    '</g>',
  ];
}

const brief = (value: number): number => Number(value.toFixed(2));

function svgText(mark: TextMark, rim: string): string {
  const lines = mark.lines.map((line, i) => {
    const { x, y } = anchorOf(mark, i);
    return `<tspan x="${brief(x)}" y="${brief(y + 0.3 * mark.size)}">${escapeMarkup(printable(line))}</tspan>`;
  });
  const attributes = [
    `transform="translate(${brief(mark.x)} ${brief(mark.y)}) rotate(${mark.angle})"`,
    `font-size="${brief(mark.size)}" text-anchor="${{ LEFT: 'start', CENTER: 'middle', RIGHT: 'end' }[mark.align]}"`,
    `fill="${cssColor(mark.color)}" opacity="${brief(mark.opacity)}"`,
    `stroke="${rim}" stroke-opacity="${RIM_OPACITY}" stroke-width="${brief(2 * rimOf(mark))}" paint-order="stroke"`,
  ];
  return `<text ${attributes.join(' ')}>${lines.join('')}</text>`;
}

function svgPath({ paths, weight, color, opacity }: PathMark): string {
  const data = paths
    .map((path) => `M${path.map(({ x, y }) => `${brief(x)} ${brief(y)}`).join('L')}`)
    .join('');
  const paint = weight === null ? 'fill' : `fill="none" stroke-width="${brief(weight)}" stroke`;
  return `<path ${paint}="${cssColor(color)}" opacity="${brief(opacity)}" d="${data}"/>`;
}
