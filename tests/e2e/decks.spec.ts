import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { button, expect, offlineCopy, radio, storedRows, storeRows, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { exported, field, pick, ready, rightAnswers, storedDecks } from './decks.ts';
import { passGate } from './gate.ts';
import { openWith } from './planted.ts';
import { expectTidy, PHONE_VIEWS } from './tidy.ts';

const moo = { question: 'Who says moo?', options: ['Duck', 'Cow'], answer: 'Cow' };
const baa = { question: 'Who says baa?', options: ['Sheep', 'Hen'], answer: 'Sheep' };
const FARM_WITH_A_GAP = 'Who says moo?\nA. Duck\nB. Cow\nANSWER: B\n\nWho says baa?\nA. Sheep\nB. Hen\n';

const native = (category, questions) => JSON.stringify({ version: 1, category, questions });

function writeFolder(files) {
  const folder = test.info().outputPath('quizzes');
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
    writeFileSync(`${folder}/${name}`, content);
  }
  return folder;
}

test.beforeEach(({ page }) => openWith(page, 'decks'));

test('a file is previewed, stored and played, and deleting it breaks neither the round nor its score', async ({
  page,
}) => {
  // The readers load only for a file, and only they know this part of a Word file.
  const scripts = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
  const hasReaders = () =>
    scripts.some((url) =>
      readFileSync(`dist${new URL(url).pathname}`, 'utf8').includes('word/numbering.xml'),
    );
  await page.reload();
  await expect(page.locator('[accept]')).toHaveCount(0);
  await button(page, 'Copy Animals').click();
  await button(page, 'All decks').click();
  await expect(button(page, 'Paste')).toBeVisible();
  expect(hasReaders()).toBe(false);

  await pick(page, { 'farm.txt': FARM_WITH_A_GAP });
  await expect(rightAnswers(page)).toHaveText(['Cow']);
  await expect(page.getByRole('listitem').filter({ hasText: 'Line 6' })).toContainText(/baa.*no ANSWER line/);
  expect(hasReaders()).toBe(true);
  expect(await storedDecks(page)).toEqual({});
  await expectAccessible(page);

  await field(page, 'Deck name').fill('animals');
  await button(page, 'Add deck').click();
  await expect(page.getByRole('alert')).toContainText('already a deck called “Animals”');
  await field(page, 'Deck name').fill('Our farm');
  await button(page, 'Add deck').click();
  await expect(ready(page)).toBeFocused();
  expect(await storedDecks(page)).toEqual({ 'Our farm': [moo] });
  await expectAccessible(page);

  await button(page, 'Play it in Trivia').click();
  await button(page, 'Start').click();
  await expect(page.locator('[data-game]')).toContainText(moo.question);

  await expect.poll(() => storedRows(page, 'saves')).toHaveLength(1);

  await page.goto('./#/decks');
  await button(page, 'Delete Our farm').click();
  await button(page, 'Close').click();
  expect(await storedDecks(page)).toEqual({ 'Our farm': [moo] });
  await button(page, 'Delete Our farm').click();
  await passGate(page);
  await expectAccessible(page);
  await button(page, 'Delete deck').click();
  await expect(button(page, 'Delete Our farm')).toHaveCount(0);
  await expect(page.getByRole('status').filter({ hasText: 'Deleted “Our farm”.' })).toBeInViewport();
  await expect(button(page, 'Put it back')).toBeInViewport();
  expect(await storedDecks(page)).toEqual({});

  await page.getByRole('link', { name: 'Go to Trivia' }).click();
  await page.getByRole('button', { name: /Cow/ }).click();
  await button(page, 'Next').click();
  await expect
    .poll(() => storedRows(page, 'scores'))
    .toMatchObject([{ deck: 'Our farm', score: 1, total: 1 }]);
});

test('bad files are named, readers that fail to load are tried again, and two readings are offered', async ({
  page,
}) => {
  await page.route(/read-worker/, (route) => route.abort(), { times: 1 });
  await pick(page, { 'farm.json': native('Farm', [moo]) });
  await expect(page.getByRole('alert')).toContainText('did not load');

  await page.evaluate(() => {
    const { arrayBuffer } = Blob.prototype;
    Blob.prototype.arrayBuffer = function () {
      return this.name === 'huge.csv' ? Promise.reject(new Error('It was read')) : arrayBuffer.call(this);
    };
  });
  const folder = writeFolder({
    'huge.csv': Buffer.alloc(10 * 1024 * 1024 + 1),
    'slip.json': '[{"question": "Who?",\n: "Cow"},\n{"question": "Why?"}\n]',
    'who.json': JSON.stringify([{ ...moo, options: ['Cow', 'Duck', 'Hen'], answer: 1 }]),
  });
  await page.getByLabel('Choose folder').setInputFiles(folder);
  await expect(rightAnswers(page)).toHaveText(['Duck', 'Cow']);
  await expect(page.getByRole('alert')).toHaveText([
    /huge\.csv: This file is larger than 10 MB/,
    /slip\.json: The JSON has a mistake near line 2\./,
  ]);
  await expect(button(page, 'Add deck')).toHaveCount(0);
  await expectAccessible(page);

  await button(page, '“Duck” is right').click();
  await button(page, 'Read the answers another way').click();
  await button(page, '“Cow” is right').click();
  await button(page, 'Add deck').click();
  await expect(ready(page)).toBeVisible();
  expect((await storedDecks(page)).Who[0].answer).toBe('Cow');
});

test('the preview asks about columns and alphabets, and a refusal shows what to type', async ({ page }) => {
  const column = (number) => page.getByRole('combobox', { name: `Column ${number}` });
  // In Windows-1251, the last cells are Russian for a spoon and a fork.
  const table = 'Sana,Yksi,Kaksi\nSpoon?,knife,\xeb\xee\xe6\xea\xe0\nFork?,cup,\xe2\xe8\xeb\xea\xe0\n';
  await pick(page, { 'words.csv': Buffer.from(table, 'latin1') });
  await column(1).selectOption('skip');
  await expect(button(page, 'Add deck')).toHaveCount(0);
  await button(page, 'Continue').click();
  await expect(page.getByRole('alert')).toContainText('must hold the questions');
  await expectTidy(page, 'columns', PHONE_VIEWS);
  await expectAccessible(page);

  for (const [at, kind] of ['question', 'answer', 'wrong'].entries()) await column(at + 1).selectOption(kind);
  await page.getByLabel('The first row is a heading').check();
  await button(page, 'Continue').click();
  await expect(rightAnswers(page)).toHaveText(['knife', 'cup']);
  await expect(page.getByText('alphabet was guessed')).toHaveCount(1);
  await field(page, 'Deck name').fill('Cutlery');
  await expect(radio(page, 'Cyrillic')).toHaveAccessibleDescription(/ложка|вилка/);
  await radio(page, 'Cyrillic').click();
  await expect(page.locator('.decks-options').last()).toContainText('вилка');
  await button(page, 'Change the columns').click();
  await column(2).selectOption('wrong');
  await column(3).selectOption('answer');
  await button(page, 'Continue').click();
  await button(page, 'Add deck').click();
  await expect(ready(page)).toBeVisible();
  expect((await storedDecks(page)).Cutlery.map(({ answer }) => answer)).toEqual(['ложка', 'вилка']);

  await pick(page, { 'gaps.csv': 'Question,A,B,Answer\nWho says moo?,Cow,Hen,\nWho says baa?,Sheep,Pig,\n' });
  const example = await page.locator('.decks-example').textContent();
  await button(page, 'Choose the columns').click();
  for (const [at, kind] of ['answer', 'wrong'].entries()) await column(at + 2).selectOption(kind);
  await column(4).selectOption('skip');
  await button(page, 'Continue').click();
  await expect(rightAnswers(page)).toHaveText(['Cow', 'Sheep']);
  await button(page, 'Cancel').click();
  await pick(page, { 'example.txt': example });
  await expect(rightAnswers(page)).toHaveCount(2);
});

test('a folder gives its good files, names its bad ones and passes over hidden ones', async ({ page }) => {
  const folder = writeFolder({
    'a-broken.json': '{"questions": [',
    'cows.json': native('Cows', [moo]),
    'deeper/sheep.json': native('Sheep', [baa]),
    '.DS_Store': '\0',
    '.git/hidden.json': native('Hidden', [moo]),
    'Thumbs.db': '\0',
    '~$open.xlsx': '\0',
  });
  const expectRead = async () => {
    await expect(page.getByText('quizzes/cows.json · 1 more file after this')).toBeVisible();
    await expect(page.getByRole('alert')).toHaveText([/quizzes\/a-broken\.json: The JSON ends early/]);
  };
  await page.getByLabel('Choose folder').setInputFiles(folder);
  await expectRead();
  await button(page, 'Cancel all').click();
  await button(page, 'Dismiss').click();

  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await browser.send('Input.dispatchDragEvent', { type, x: 180, y: 200, data });
  }
  await expectRead();
  await button(page, 'Add deck').click();
  await expect(field(page, 'Deck name')).toHaveValue('Sheep');
  await expect(page.getByText('Added “Cows”.')).toBeVisible();

  // The second file is still waiting after a visit to another screen.
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(field(page, 'Deck name')).toHaveCount(0);
  await page.goto('./#/decks');
  await button(page, 'Carry on: 1 file to look over').click();
  await button(page, 'Add deck').click();
  await expect(ready(page)).toBeVisible();
  await expect(page.getByRole('alert')).toHaveText([/a-broken\.json/]);
  expect(await storedDecks(page)).toEqual({ Cows: [moo], Sheep: [baa] });
});

test('pasted text outlives a reload, its markup stays text, and storage that fails is owned up to', async ({
  page,
}) => {
  const box = field(page, 'Paste your questions');
  await button(page, 'Paste').click();
  await box.fill('Buy milk');
  await button(page, 'Preview').click();
  await expect(page.getByRole('alert')).toContainText('No questions were found');
  await page.reload();
  await expect(box).toHaveValue('Buy milk');

  const markup = '<img src=x onerror=alert(1)>';
  await box.fill(native(markup, [{ question: markup, options: [markup, 'b'], answer: markup }]));
  await button(page, 'Preview').click();
  await expect(rightAnswers(page)).toHaveText([markup]);
  await button(page, 'Add deck').click();
  await expect(ready(page)).toContainText(markup);
  await expect(page.locator('main img')).toHaveCount(0);
  await expect(box).toHaveValue(/onerror/);
  await button(page, 'Clear').click();
  await expect(box).toHaveValue('');
  await button(page, 'Put it back').click();
  await expect(box).toHaveValue(/onerror/);

  // A deck that cannot be stored can still be exported, or tried again.
  await pick(page, { 'farm.json': native('Farm', [moo]) });
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => (IDBObjectStore.prototype.put = put);
    window.fillDisk = () => {
      IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    };
    window.fillDisk();
  });
  await button(page, 'Add deck').click();
  // The storage notice is a second alert, if the pasted text was still on its way to the disk.
  await expect(page.getByRole('alert').filter({ hasText: 'would not store the deck' })).toBeVisible();
  expect((await exported(page, 'Export'))[1].questions).toEqual([moo]);

  await page.evaluate(() => void window.makeRoom());
  await button(page, 'Add deck').click();
  await button(page, 'Edit Farm').click();
  await field(page, 'Deck name').waitFor();
  await page.evaluate(() => void window.fillDisk());
  await field(page, 'Deck name').fill('Yard');
  await expect(page.getByText('not keeping your typing')).toBeVisible();
  await page.evaluate(() => void window.makeRoom());
  await button(page, 'Save deck').click();
  await expect(ready(page)).toContainText('Yard');
});

test('a skipped question is retyped, the same deck is pointed out, and a corrected one can replace it', async ({
  page,
}) => {
  await pick(page, { 'farm.txt': FARM_WITH_A_GAP });
  await button(page, 'Mend').click();
  await expect(field(page, 'Question')).toHaveValue(baa.question);
  await button(page, 'Save deck').click();
  await expect(button(page, 'Go on without it')).toBeVisible();
  await expect(field(page, 'Option A')).toHaveValue('Sheep');
  await expect(field(page, 'Option B')).toHaveValue('Hen');
  await radio(page, 'A is right').check();
  await button(page, 'Save deck').click();
  await expect(ready(page)).toBeVisible();
  expect(await storedDecks(page)).toEqual({ Farm: [baa, moo] });

  const [{ id }] = await storedRows(page, 'decks');
  await pick(page, { 'again.json': native('Yard', [moo, baa]) });
  await expect(page.getByText('You already have these questions, in “Farm”.')).toBeVisible();
  await expect(button(page, 'Add deck')).toHaveCount(0);
  await button(page, 'Cancel').click();

  await button(page, 'Edit Farm').click();
  await field(page, 'Deck name').fill('Older');
  await button(page, 'All decks').click();
  await pick(page, { 'farm.json': native('Farm', [moo]) });
  await expect(field(page, 'Deck name')).toHaveValue('Farm 2');
  await button(page, 'Replace that deck').click();
  await passGate(page);
  await expect(ready(page)).toBeVisible();
  expect(await storedRows(page, 'decks')).toMatchObject([{ id, category: 'Farm', questions: [moo] }]);

  await button(page, 'Edit Farm').click();
  await expect(rightAnswers(page)).toHaveText(['Cow']);
  await button(page, 'All decks').click();
  await expect(button(page, 'Carry on: Older')).toBeVisible();
  await button(page, 'Put it back').click();
  await expect.poll(() => storedDecks(page)).toEqual({ Farm: [baa, moo] });
});

test('20,000 questions are drawn a page at a time, and can be searched and edited', async ({ page }) => {
  const questions = Array.from({ length: 20_000 }, (_, at) => ({ ...moo, question: `Riddle ${at + 1}?` }));
  await pick(page, { 'big.json': native('Big', questions) });
  await expect(rightAnswers(page)).toHaveCount(20);
  await page.getByRole('combobox').selectOption({ label: '19,981–20,000 of 20,000' });
  await expect(page.getByText('Riddle 20000?')).toBeVisible();

  await button(page, 'Edit').click();
  await field(page, 'Find a question').fill('riddle 12345');
  await button(page, 'Edit Question 12,345').click();
  await field(page, 'Option B').fill('Bull');
  await page.reload();
  await button(page, 'Save deck').click();
  await expect(ready(page)).toContainText('20,000 questions');
  expect((await exported(page, 'Export Big'))[1].questions[12_344].answer).toBe('Bull');
});

test('a deck is written with its faults named, and no way of leaving loses typing', async ({ page }) => {
  const expectFault = async (words) => {
    await button(page, 'Save deck').click();
    await expect(page.getByRole('alert')).toHaveText(words);
  };
  await button(page, 'Write a deck').click();
  await expectFault('Give the deck a name.');
  await field(page, 'Deck name').fill('Farm: year 1');
  await expectFault('Write at least one question.');

  await field(page, 'Question').fill(moo.question);
  await page.reload();
  await field(page, 'Option A').fill('Duck');
  await page.goBack();
  await button(page, 'Carry on: Farm: year 1').click();
  await field(page, 'Option C').fill('Duck');
  await page.getByRole('link', { name: 'Home' }).click();
  await page.goBack();
  await expectFault('Question 1: The option “Duck” is there twice.');
  await field(page, 'Option C').fill('Cow');
  await expectFault('Question 1: Tick the right answer.');
  await radio(page, 'D is right').check();
  await expectFault(/The ticked option is empty/);
  await radio(page, 'C is right').check();
  await button(page, 'Remove B').click();
  await field(page, 'Explanation (if you like)').fill('Calves do too.');
  for (let options = 3; options < 8; options++) await button(page, 'Add an option').click();
  await expect(button(page, 'Add an option')).toBeDisabled();
  await expectAccessible(page);

  await button(page, 'Remove Question 1').click();
  await button(page, 'Put it back').click();
  await button(page, 'Add a question').click();
  await expect(field(page, 'Question')).toBeFocused();
  const questions = [{ ...moo, explanation: 'Calves do too.' }];
  expect(await exported(page, 'Export')).toEqual([
    'farm-year-1.json',
    { version: 1, category: 'Farm: year 1', questions },
  ]);
  await button(page, 'Save deck').click();
  await expect(ready(page)).toBeVisible();
  expect(await storedDecks(page)).toEqual({ 'Farm: year 1': questions });
  expect(await storedRows(page, 'device')).toEqual([]);
});

test('typing and pasted text do not rest on localStorage, and a deck changed under a draft is kept too', async ({
  page,
  context,
}) => {
  await pick(page, { 'farm.json': native('Farm', [moo]) });
  await button(page, 'Add deck').click();
  await expect(ready(page)).toBeVisible();
  // As in a browser that is killed before localStorage reaches the disk.
  await page.evaluate(() => void (Storage.prototype.setItem = () => {}));
  await button(page, 'Paste').click();
  await field(page, 'Paste your questions').fill('Buy milk');
  await button(page, 'Edit Farm').click();
  await button(page, 'Edit Question 1').click();
  await field(page, 'Option B').fill('Bull');
  await expect.poll(async () => JSON.stringify(await storedRows(page, 'device'))).toContain('Bull');
  const [stored] = await storedRows(page, 'decks');
  await storeRows(page, 'decks', [[stored.id, { ...stored, questions: [moo, baa] }]]);

  const other = await context.newPage();
  await other.goto('./#/decks');
  await expect(field(other, 'Paste your questions')).toHaveValue('Buy milk');
  await button(other, 'Carry on: Farm').click();
  await button(other, 'Edit Question 1').click();
  await field(other, 'Option A').fill('Goat');
  await expect(field(page, 'Option A')).toHaveValue('Goat');
  await button(other, 'Save deck').click();
  await expect(other.getByText('both are kept')).toContainText('Your edits are in “Farm 2”');
  expect(await storedDecks(page)).toEqual({
    Farm: [moo, baa],
    'Farm 2': [{ ...moo, options: ['Goat', 'Bull'], answer: 'Bull' }],
  });
  await expect(button(page, 'Edit Farm 2')).toBeVisible();
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a workbook is read, a built-in deck is copied, and discarded changes leave the copy as it was', async ({
    page,
    server,
  }) => {
    await offlineCopy(page);
    server.stop();
    await page.reload();
    await page.getByLabel('Choose files').setInputFiles('tests/fixtures/decks/kahoot-layout.xlsx');
    await button(page, 'Add deck').click();
    await expect(ready(page)).toBeVisible();

    const { questions } = JSON.parse(readFileSync('public/decks/animals.json', 'utf8'));
    await button(page, 'Copy Animals').click();
    await button(page, 'Save deck').click();
    await button(page, 'Edit Animals 2').click();
    await field(page, 'Deck name').fill('Beasts');
    await button(page, 'Discard').click();
    await button(page, 'Discard changes').click();
    await button(page, 'Edit Animals 2').click();
    await expect(field(page, 'Deck name')).toHaveValue('Animals 2');
    expect(await storedDecks(page)).toEqual({ 'Kahoot layout': expect.any(Array), 'Animals 2': questions });
    await button(page, 'All decks').click();
    await button(page, 'Put it back').click();
    await expect(button(page, 'Carry on: Beasts')).toBeVisible();
  });
});
