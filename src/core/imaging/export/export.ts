import { encode as encodePngBytes } from 'fast-png';
import { RefusalError } from '../../base';
import { type Pause, picturesOf } from './export-frames';
import { checkExport, type ExportRequest, type ExportResult, frameCountOf } from './export-request';
import { encodeGif } from './gif';
import { type Picture, rasterize, sizeOf } from './picture';
import { encodeSvg } from './svg';

const MILLISECONDS_BETWEEN_PAUSES = 50;

/** The whole file or none of it. It pauses now and then, so that a message to cancel it can get through. */
export async function renderExport(
  request: ExportRequest,
  onProgress: (fraction: number, frame: number) => void,
  signal?: AbortSignal,
): Promise<ExportResult> {
  const refusal = checkExport(request);
  if (refusal) return { ok: false, message: refusal };
  let nextPause = 0;
  const pause: Pause = async (fraction, frame = 0) => {
    if (performance.now() >= nextPause) {
      onProgress(fraction, frame);
      await new Promise((resume) => setTimeout(resume));
      nextPause = performance.now() + MILLISECONDS_BETWEEN_PAUSES;
    }
    if (signal?.aborted) throw new RefusalError('The export was canceled.');
  };
  try {
    const bytes = await encode(request, picturesOf(request, pause));
    onProgress(1, frameCountOf(request) - 1);
    return { ok: true, bytes };
  } catch (error) {
    if (error instanceof RefusalError) {
      return { ok: false, message: error.message };
    }
    throw error;
  }
}

async function encode(
  { format, frameRate }: ExportRequest,
  pictures: AsyncIterable<Picture>,
): Promise<Uint8Array> {
  if (format === 'gif') return encodeGif(pictures, frameRate);
  if (format === 'webm') {
    if (typeof VideoEncoder === 'undefined') {
      throw new RefusalError(
        'WebM needs a browser’s video encoder, and there is none here. Export a GIF instead.',
      );
    }
    const { encodeWebm } = await import('./webm');
    return encodeWebm(pictures, frameRate);
  }
  for await (const picture of pictures) return format === 'png' ? encodePng(picture) : encodeSvg(picture);
  throw new Error('An export always has a frame.');
}

function encodePng(picture: Picture): Uint8Array {
  return encodePngBytes({ ...sizeOf(picture), data: rasterize(picture), channels: 4, depth: 8 });
}
