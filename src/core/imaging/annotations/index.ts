/* A script's labels, arrows and polygons: laid out once in pixels, and then drawn on a canvas, in SVG or into bytes. */

export * from './draw-marks';
export * from './marks';
export * from './paint-marks';
