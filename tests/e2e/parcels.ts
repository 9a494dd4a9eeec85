import { fileText } from '../../src/parcels/file.ts';
import { linkTo } from '../parcels/samples.ts';
import { button } from './app.ts';

/** The link in the Send dialog that is open. */
export const offeredLink = (page) => page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();

/** Opens a link on this page's own server, whichever one it names. */
export function openLink(page, link) {
  const base = page.url().startsWith('http') ? page.url().split('#')[0] : './';
  return page.goto(base + new URL(link).hash);
}

export const openParcel = (page, parcel) => openLink(page, linkTo(parcel, 'https://example.org/'));

/** Types a link or a short code into the scanner. */
export async function paste(page, text) {
  await page.getByRole('textbox', { name: 'Link or code' }).fill(text);
  await button(page, 'Open').click();
}

/** Gives the scanner a file that holds this text, or this parcel. */
export function chooseFile(page, contents) {
  const buffer = Buffer.from(typeof contents === 'string' ? contents : fileText(contents));
  return page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'parcel.json', mimeType: 'application/json', buffer });
}
