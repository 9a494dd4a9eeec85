// Films what the app's sender shows, as a cheap camera in an unsteady hand would, for Chromium to use as its camera.
import { writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { FRAME_MS } from '../../src/parcels/frames.ts';
import { squaresOf } from '../../src/parcels/squares.ts';
import { chooser } from '../machines/table.ts';

const WIDTH = 640;
const HEIGHT = 480;
const PICTURES_PER_SECOND = 15;
/** A picture that is being taken as the frame changes has its top from one and its bottom from the next. */
const READOUT_MS = 25;
const [DARK, LIGHT, ROOM] = [50, 205, 110];

/** Chromium reads the file afresh each time that the camera starts, and plays it round and round. */
export function withCamera(launchOptions, file) {
  const camera = [
    '--use-fake-ui-for-media-stream',
    '--use-fake-device-for-media-stream',
    `--use-file-for-fake-video-capture=${file}`,
  ];
  return { ...launchOptions, args: [...launchOptions.args, ...camera] };
}

/** Where the code lies in one picture: about three quarters of its height, turned, leaning away and out of focus. */
function pose(below) {
  const between = (low, high) => low + ((high - low) * below(1001)) / 1000;
  return {
    x: WIDTH / 2 + between(-30, 30),
    y: HEIGHT / 2 + between(-10, 10),
    side: between(350, 390),
    turn: (between(-12, 12) * Math.PI) / 180,
    leanX: between(-0.12, 0.12),
    leanY: between(-0.12, 0.12),
    blur: between(0.7, 1.3),
  };
}

/** `squaresAt(share)` is what the screen shows as the camera reads that far down. */
async function picture(squaresAt, { x, y, side, turn, leanX, leanY, blur }, below) {
  const pixels = Buffer.alloc(WIDTH * HEIGHT, ROOM);
  const [cos, sin] = [Math.cos(turn) / side, Math.sin(turn) / side];
  for (let row = 0; row < HEIGHT; row++) {
    const squares = squaresAt(row / HEIGHT);
    for (let column = 0; squares && column < WIDTH; column++) {
      const across = (column - x) * cos + (row - y) * sin;
      const down = (row - y) * cos - (column - x) * sin;
      const depth = 1 + across * leanX + down * leanY;
      const [u, v] = [across / depth + 0.5, down / depth + 0.5];
      if (u < 0 || u >= 1 || v < 0 || v >= 1) continue;
      const isDark = squares[Math.floor(v * squares.length)][Math.floor(u * squares.length)];
      pixels[row * WIDTH + column] = isDark ? DARK : LIGHT;
    }
  }
  const blurred = await sharp(pixels, { raw: { width: WIDTH, height: HEIGHT, channels: 1 } })
    .blur({ sigma: blur, precision: 'float', minAmplitude: 0.01 })
    .toColourspace('b-w')
    .raw()
    .toBuffer();
  // A prime length, so that the grain does not line up from row to row.
  const grain = Array.from({ length: 1009 }, () => below(17) - 8);
  return blurred.map((level, index) => level + grain[index % grain.length]);
}

/**
 * Writes a Y4M video of one lap of these codes at the sender's pace, from a seeded starting point. Of every
 * hundred codes, `dropped` are never seen. With no codes, it is an empty room.
 */
export async function film(file, codes, { seed = 1, dropped = 20 } = {}) {
  const below = chooser(seed);
  const shown = codes.map((code) => (codes.length > 1 && below(100) < dropped ? undefined : squaresOf(code)));
  const lapMs = Math.max(codes.length, 2) * FRAME_MS;
  const startMs = below(lapMs);
  const squaresAt = (ms) => shown[Math.floor((startMs + ms) / FRAME_MS) % shown.length];

  const noColour = Buffer.alloc((WIDTH * HEIGHT) / 2, 128);
  const parts = [Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F${PICTURES_PER_SECOND}:1 Ip A1:1 C420jpeg\n`)];
  for (let ms = 0; ms < lapMs; ms += 1000 / PICTURES_PER_SECOND) {
    const light = await picture((share) => squaresAt(ms + share * READOUT_MS), pose(below), below);
    parts.push(Buffer.from('FRAME\n'), light, noColour);
  }
  writeFileSync(file, Buffer.concat(parts));
}
