// The decoder is large, so this file loads only when the camera is wanted.
import { decodeQR } from 'qr/decode.js';

/** Gives a function that reads the code in a video's present picture, if there is one. */
export function codeReader(video: HTMLVideoElement): () => string | undefined {
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  return () => {
    const { videoWidth: width, videoHeight: height } = video;
    if (!pen || width === 0) return undefined;
    // The picture turns with the device.
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pen.drawImage(video, 0, 0);
    try {
      return decodeQR(pen.getImageData(0, 0, width, height));
    } catch {
      return undefined;
    }
  };
}
