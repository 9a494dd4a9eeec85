import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { squaresOf } from './squares.ts';

/** Drawn large and scaled down smoothly, squares stay even at any size. */
const PIXELS_PER_SQUARE = 8;

/** Black on white in every theme. No forced colours or dark mode repaint a canvas. */
export function QrCode({ text, label }: { text: string; label: string }): VNode {
  const ref = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    const pen = ref.current?.getContext('2d');
    if (!pen) return;
    const rows = squaresOf(text);
    pen.canvas.width = pen.canvas.height = rows.length * PIXELS_PER_SQUARE;
    pen.scale(PIXELS_PER_SQUARE, PIXELS_PER_SQUARE);
    pen.fillStyle = 'white';
    pen.fillRect(0, 0, rows.length, rows.length);
    pen.fillStyle = 'black';
    rows.forEach((row, y) => row.forEach((isDark, x) => isDark && pen.fillRect(x, y, 1, 1)));
  }, [text]);

  return <canvas ref={ref} class="parcel-code" role="img" aria-label={label} />;
}
