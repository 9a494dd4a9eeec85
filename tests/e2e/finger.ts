/** A place in a control: its middle, moved by so many pixels. */
export async function pointIn(control, across = 0, down = 0) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2 + across, y: y + height / 2 + down };
}

/** A real touch, step by step. */
export async function fingerOn(page) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const finger = {
    press: (point) => send('touchStart', point),
    slide: (point) => send('touchMove', point),
    lift: () => send('touchEnd'),
    cancel: () => send('touchCancel'),
    async stroke(first, ...rest) {
      await finger.press(first);
      for (const point of rest) await finger.slide(point);
      await finger.lift();
    },
  };
  return finger;
}
