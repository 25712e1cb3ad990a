import { inflate, intersectRects, type Point, type Rect } from '../../core/base';
import { boundsOf, type Cells, regionOf, sampleCells, type SampleWindow } from '../../core/cells';
import { type Appearance, DEFAULT_APPEARANCE, paintSamples, paintStates, type Rgb } from '../../core/imaging';
import type { Universe } from '../../core/pattern';
import { sampleStates } from '../../core/rule';
import { type Projection, toPixels, windowOf } from './camera';

const ORIGIN: Point = { x: 0, y: 0 };

/** A canvas of one pixel a sample, to be stretched over the cells that it stands for. */
export class SampleImage {
  readonly canvas = new OffscreenCanvas(1, 1);

  private image = new ImageData(1, 1);

  /** RGBA, as last painted. */
  get pixels(): Uint8ClampedArray {
    return this.image.data;
  }

  paint({ columns, rows }: SampleWindow, fill: (pixels: Uint8ClampedArray<ArrayBuffer>) => void): void {
    if (this.image.width !== columns || this.image.height !== rows) {
      this.image = new ImageData(columns, rows);
      Object.assign(this.canvas, { width: columns, height: rows });
    }
    fill(this.image.data);
    this.canvas.getContext('2d')?.putImageData(this.image, 0, 0);
  }
}

/** Draws in cells, on whole device pixels. */
export class Pen {
  /** One CSS pixel, rounded to the device's. */
  readonly hairline: number;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly projection: Projection,
    /** Kept by the caller from one painting to the next. */
    private readonly scratch: SampleImage,
  ) {
    this.hairline = Math.max(1, Math.floor(projection.ratio));
    context.imageSmoothingEnabled = false;
  }

  /** The area in pixels, cut to a little more than the canvas, since huge coordinates draw badly. */
  pixelsOf(area: Rect): Rect | null {
    const { width, height } = this.projection;
    return intersectRects(toPixels(this.projection, area), inflate({ x: 0, y: 0, width, height }, 16));
  }

  fill(area: Rect, color: string): void {
    const box = this.pixelsOf(area);
    this.context.fillStyle = color;
    if (box) this.context.fillRect(box.x, box.y, box.width, box.height);
  }

  /** A line around the area, just outside it. `weight` and `dash` are in CSS pixels. */
  outline(area: Rect, color: string, weight = 1, dash = 0): void {
    const { context, hairline } = this;
    const box = this.pixelsOf(area);
    if (!box) return;
    const line = inflate(box, (weight * hairline) / 2);
    context.strokeStyle = color;
    context.lineWidth = weight * hairline;
    context.setLineDash(dash > 0 ? [dash * hairline, dash * hairline] : []);
    context.strokeRect(line.x, line.y, line.width, line.height);
  }

  image(image: SampleImage, area: Rect): void {
    const { x, y, width, height } = toPixels(this.projection, area);
    this.context.drawImage(image.canvas, x, y, width, height);
  }

  /** Draws cells moved by `offset`, at a cost that follows the part of them in view. */
  cells(cells: Cells, color: Rgb, opacity = 1, offset: Point = ORIGIN): void {
    const look = { ...DEFAULT_APPEARANCE, alive: color };
    this.stamp(cells, opacity, offset, (window, pixels) =>
      paintSamples(sampleCells(cells, window), null, 0n, look, pixels),
    );
  }

  /** The same, with each state in its own color. */
  states(
    { rule, cells }: Pick<Universe, 'rule' | 'cells'>,
    { alive, background }: Pick<Appearance, 'alive' | 'background'>,
    opacity = 1,
    offset: Point = ORIGIN,
  ): void {
    if (rule.states === 2) return this.cells(cells.occupied, alive, opacity, offset);
    const look = { ...DEFAULT_APPEARANCE, alive, background };
    this.stamp(cells.occupied, opacity, offset, (window, pixels) =>
      paintStates(sampleStates(rule, cells, window), null, { rule, generation: 0n }, look, pixels),
    );
  }

  private stamp(
    cells: Cells,
    opacity: number,
    offset: Point,
    paint: (window: SampleWindow, pixels: Uint8ClampedArray<ArrayBuffer>) => void,
  ): void {
    const { x, y } = this.projection;
    const view = windowOf({ ...this.projection, x: x - offset.x, y: y - offset.y });
    const box = boundsOf(cells);
    const shown = box && intersectRects(box, regionOf(view));
    if (!shown) return;
    const side = 2 ** view.shift;
    const [left, top] = [Math.floor(shown.x / side), Math.floor(shown.y / side)];
    const window = {
      x: left * side,
      y: top * side,
      columns: Math.ceil((shown.x + shown.width) / side) - left,
      rows: Math.ceil((shown.y + shown.height) / side) - top,
      shift: view.shift,
    };
    this.scratch.paint(window, (pixels) => paint(window, pixels));
    this.context.globalAlpha = opacity;
    this.image(this.scratch, { ...regionOf(window), x: window.x + offset.x, y: window.y + offset.y });
    this.context.globalAlpha = 1;
  }
}
