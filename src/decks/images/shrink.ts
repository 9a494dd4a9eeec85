import { IMAGE_PIXELS, IMAGE_QUALITY } from '../../quiz-files/limits.ts';

/**
 * A small JPEG of the image, as a `data:` address. Only its pixels are drawn again, so where and when it was taken
 * is left behind. It rejects if the browser cannot read the image.
 */
export async function shrink(address: string): Promise<string> {
  const image = new Image();
  image.src = address;
  await image.decode();
  const scale = Math.min(1, IMAGE_PIXELS / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('No canvas');
  // A JPEG has no transparency, and a diagram's black lines need paper behind them.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/jpeg', IMAGE_QUALITY);
}
