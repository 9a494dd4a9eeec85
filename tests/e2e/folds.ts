/** Opens one of Progress's folds, by how its line begins. */
export const unfold = (page, title) => page.locator('summary', { hasText: title }).click();

/** Opens every fold of Progress in turn, and closes it again after `check`. */
export async function inEachFold(page, check) {
  await page.locator('.report-fold').waitFor();
  for (const fold of await page.locator('.progress-fold').all()) {
    await fold.locator('summary').click();
    await fold.locator('table, .fact, .results li').first().waitFor({ state: 'attached' });
    await check(await fold.locator('summary b').textContent());
    await fold.locator('summary').click();
  }
}
