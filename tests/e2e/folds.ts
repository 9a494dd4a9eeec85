/** Opens one of Progress's folds, by how its line begins. */
export const unfold = (page, title) => page.locator('summary', { hasText: title }).click();

/** Opens every fold of Progress in turn, and closes it again after `check`. */
export async function inEachFold(page, check) {
  await page.locator('.report-fold').waitFor();
  const folds = page.locator('.progress-fold');
  // Counted afresh each time, since Family is read later than the rest.
  for (let place = 0; place < (await folds.count()); place++) {
    const fold = folds.nth(place);
    await fold.locator('summary').click();
    await fold.locator('table, .fact, .results li').first().waitFor({ state: 'attached' });
    await check(await fold.locator('summary b').textContent());
    await fold.locator('summary').click();
  }
}
