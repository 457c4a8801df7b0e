// What the tests of saves and of import share.
import { readFileSync } from "node:fs";
import { screen } from "./app.js";

export { expectAccessible } from "./access.js";

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

export const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** Opens one of the Scene menu's dialogs. */
export async function openDialog(page, name) {
  await screen(page).button("Scene").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: new RegExp(`^${name}`) })
    .click();
  return page.getByRole("dialog", { name, exact: true });
}

/** The text of the file that pressing the button downloads. */
export async function downloadOf(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await download.path(), "utf8");
}
