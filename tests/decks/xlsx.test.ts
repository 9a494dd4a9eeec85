import { deflateRawSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { rowsXml, workbook } from './files.ts';
import { answersOf, read, rightOf, sample } from './reading.ts';

const HEADER = ['Question', 'Correct Answer', 'Wrong Answer'];
const MOO = [HEADER, ['Moo?', 'Cow', 'Duck']];

test.each([
  [0.5, '0%', '50%'],
  [0.30000000000000004, 'General', '0.3'],
  [2.5, '&quot;£&quot;#,##0.00', '£2.50'],
  [1500, '#,##0', '1,500'],
  [2.25, '0.0', '2.3'],
  [0.5, '# ?/8', '4/8'],
  [7, '000', '007'],
  [1.0625, '[h]:mm', '25:30'],
  [1234567890123, 'General', '1234567890123'],
  [1.5, '0.0.x[', '1.5'],
  [1.75, '# ?/?', '1 3/4'],
  [5, '0&quot; days&quot;', '5 days'],
  [0.135416666666, 'h:mm', '3:15'],
  [45659, 'd-mmm', '2-Jan'],
])('%s formatted as %s reads %s', async (value, code, shown) => {
  const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="${code}"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>`;
  const rows = [HEADER, ['Which?', { xml: `s="1"><v>${value}</v>` }, 'None']];
  const reading = await read(workbook({ Quiz: rows }, { 'xl/styles.xml': styles }));
  expect(rightOf(reading)).toEqual([shown]);
  expect(reading.warnings).toEqual(code === 'd-mmm' ? [expect.stringMatching(/Row 2: .*date/)] : []);
});

test('shared strings, rich text, formulas and booleans', async () => {
  const strings =
    '<sst><si><t/></si><si><r><t xml:space="preserve">Is 10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r><r><t> &lt; 5?</t></r></si></sst>';
  const rows = [
    HEADER,
    [{ xml: 't="s"><v>1</v>' }, { xml: 't="b"><v>0</v>' }, { xml: 't="str"><f>A1</f><v>Yes</v>' }],
  ];
  const { deck } = await read(workbook({ Quiz: rows }, { 'xl/sharedStrings.xml': strings }));
  expect(deck.questions).toEqual([{ question: 'Is 10² < 5?', options: ['Yes', 'False'], answer: 'False' }]);
});

test('every sheet of questions is read, and the others are named', async () => {
  const reading = await read(
    workbook({ Help: [['Read me']], One: MOO, Two: [HEADER, ['Quack?', 'Duck', 'Cow'], ['Baa?']] }),
  );
  expect(rightOf(reading)).toEqual(['Cow', 'Duck']);
  expect(reading.skipped[0].where).toBe('Row 3 of “Two”');
  expect(reading.warnings).toEqual([expect.stringContaining('“Help”')]);
});

test('a sheet of pairs', async () => {
  expect(
    answersOf(
      await read(
        workbook({
          Words: [
            ['cat', 'chat'],
            ['dog', 'chien'],
          ],
        }),
      ),
    ),
  ).toEqual([
    ['cat', 'chat'],
    ['dog', 'chien'],
  ]);
});

test('a stray cell in the far corner costs nothing', async () => {
  const corner = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
  expect(rightOf(await read(workbook({ Quiz: rowsXml(MOO) + corner })))).toEqual(['Cow']);
});

test('a small file that unpacks to a huge one is refused, whatever size it declares', async () => {
  // Node deflates far faster than fflate, so the zip stores its output, marked as deflated.
  const deflated = deflateRawSync(new Uint8Array(60 * 1024 * 1024), { level: 1 });
  const bytes = Buffer.from(zipSync({ 'xl/workbook.xml': deflated }, { level: 0 }));
  const entry = bytes.lastIndexOf('PK\x01\x02');
  for (const method of [8, entry + 10]) bytes.writeUInt16LE(8, method);
  for (const size of [22, entry + 24]) bytes.writeUInt32LE(100, size);
  expect((await read(bytes)).message).toMatch(/unpacks to more than 50 MB/);
});

test.each([
  ['a cut workbook', sample('kahoot-layout.xlsx').subarray(0, 1500), /damaged or cut short/],
  ['a Word document', zipSync({ 'word/document.xml': strToU8('<w/>') }), /Word document/],
  ['an empty workbook', workbook({ Quiz: [] }), /no questions/],
])('%s is refused', async (_, bytes, message) => {
  expect((await read(bytes)).message).toMatch(message);
});
